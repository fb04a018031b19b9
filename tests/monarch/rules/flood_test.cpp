#include <deque>
#include <map>

#include "monarch/rules/flood.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

using Distances = std::map<Tile, int>;

bool is_legal_step(const TileSet& open, Tile from, Tile to) {
    return open.contains(to) && open.contains({from.x, to.y}) && open.contains({to.x, from.y});
}

/// The plain queue search that the flood has to agree with.
Distances search_by_queue(const TileSet& open, Tile start) {
    Distances distances{{start, 0}};
    for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
        const Tile from = queue.front();
        const int distance = distances[from] + 1;
        for (const Direction direction : all_directions) {
            const Tile to = from + direction;
            if (distance <= 495 && is_legal_step(open, from, to) &&
                distances.emplace(to, distance).second) {
                queue.push_back(to);
            }
        }
    }
    return distances;
}

TileSet random_tiles(Random& random, int in_1000) {
    TileSet tiles;
    for (int x = 1; x <= 46; ++x) {
        for (int y = 1; y <= 46; ++y) {
            if (random.below(1'000) < in_1000) tiles.insert({x, y});
        }
    }
    return tiles;
}

using Found = std::optional<std::pair<int, Tile>>;

Found found_of(std::optional<Reached> reached) {
    return reached ? Found({reached->distance, reached->tile}) : std::nullopt;
}

/// The least distance to a goal, and the lowest goal at that distance.
Found best_goal(const Distances& distances, const TileSet& goals, bool from_beside, int limit) {
    Found best;
    const auto consider = [&](int distance, Tile goal) {
        const std::pair candidate{distance, goal};
        if (goals.contains(goal) && distance <= limit && (!best || candidate < *best)) {
            best = candidate;
        }
    };
    for (const auto& [tile, distance] : distances) {
        if (!from_beside) consider(distance, tile);
        for (const Direction direction : straight_directions) {
            if (from_beside) consider(distance + 1, tile + direction);
        }
    }
    return best;
}

void expect_legal_route(const TileSet& open, Tile start, const Route& route, Reached goal) {
    ASSERT_EQ(static_cast<int>(route.size()), goal.distance);
    Tile tile = start;
    for (std::size_t left = route.size(); left > 0; --left) {
        ASSERT_TRUE(is_legal_step(open, tile, tile + route[left - 1]));
        tile = tile + route[left - 1];
    }
    EXPECT_EQ(tile, goal.tile);
}

/// Asks one flood all its kinds of question in turn, so that each reuses the work of the last.
void question_flood(Random& random, const TileSet& open, Tile start) {
    const Distances distances = search_by_queue(open, start);
    Flood flood(open, start);
    for (int round = 0; round < 3; ++round) {
        const TileSet goals = random_tiles(random, random.between(1, 30));
        const int limit = random.between(-1, 40);
        EXPECT_EQ(found_of(flood.nearest(goals, limit)), best_goal(distances, goals, false, limit));
        EXPECT_EQ(found_of(flood.nearest_from_beside(goals, limit)),
                  best_goal(distances, goals, true, limit));
    }
    random_tiles(random, 20).for_each([&](Tile tile) {
        const std::optional<Reached> reached = flood.reach(tile);
        ASSERT_EQ(reached.has_value(), distances.contains(tile));
        if (!reached) return;
        EXPECT_EQ(reached->distance, distances.at(tile));
        Route route;
        flood.trace(*reached, route);
        expect_legal_route(open, start, route, *reached);
    });
    EXPECT_EQ(flood.everywhere().size(), std::ssize(distances));
}

TEST(RouteSearch, AgreesWithAQueueOnDistancesTiesAndRoutes) {
    Random random(1);
    for (int map = 0; map < 40; ++map) {
        SCOPED_TRACE(map);
        TileSet open = random_tiles(random, random.between(580, 1'000));
        const Tile start{random.between(1, 46), random.between(1, 46)};
        open.insert(start);
        question_flood(random, open, start);
    }
}

TEST(RouteSearch, ReachesNoFartherThan495Steps) {
    TileSet snake;
    for (int x = 1; x <= 45; x += 2) {
        for (int y = 1; y <= 46; ++y) snake.insert({x, y});
        snake.insert({x + 1, x % 4 == 1 ? 46 : 1});
    }
    // Each column and its link take 47 steps, so the eleventh column begins at step 470.
    Flood flood(snake, {1, 1});
    const Reached last = flood.reach({21, 26}).value_or(Reached{});
    EXPECT_EQ(last.distance, 495);
    EXPECT_FALSE(flood.reach({21, 27}).has_value());
    EXPECT_FALSE(flood.nearest(TileSet(Tile{21, 27}), 1'000).has_value());
    EXPECT_EQ(flood.everywhere().size(), 496);
    Route route;
    flood.trace(last, route);
    expect_legal_route(snake, {1, 1}, route, last);
}

TEST(RouteSearch, KeepsItsDirectionWhileItCan) {
    Random random(1);
    Flood flood(random_tiles(random, 1'000), {1, 1});
    Route route;
    flood.trace(flood.reach({6, 3}).value_or(Reached{}), route);
    // Traced back from the target, west for as long as that is shortest.
    EXPECT_THAT(std::vector(route.begin(), route.end()),
                ElementsAre(east, east, east, south_east, south_east));
}

}  // namespace
}  // namespace regalia::monarch
