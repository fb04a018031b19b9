#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bounty/adventure/travel.h"
#include "bounty/formats/world_file.h"
#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class Travel : public Scene {
protected:
    Travel() { state.land().orb = true; }

    Route follow(Tile goal) {
        Route route = plan_route(state, goal).value();
        for (const Leg& leg : route.legs) play(leg.command);
        return route;
    }
};

TEST_F(Travel, CountsStepsAndDays) {
    put({5, 35});
    state.calendar.steps_left = 10;
    const Route route = follow({55, 38});
    EXPECT_EQ(route.steps, 50);
    EXPECT_EQ(route.days, 2);
    EXPECT_EQ(state.calendar.days_left, 598);
    EXPECT_TRUE(plan_route(state, {55, 38})->legs.empty());
}

TEST_F(Travel, KeepsToKnownTiles) {
    state.land().orb = false;
    EXPECT_TRUE(plan_route(state, {32, 6}));
    EXPECT_FALSE(plan_route(state, {33, 6}));
    state.land().explored.insert({50, 30});
    EXPECT_FALSE(plan_route(state, {50, 30}));
    EXPECT_FALSE(plan_route(state, {-1, 64}));
}

TEST_F(Travel, GoesRoundTheDesertUnlessTheDayIsEndingAnyway) {
    put({42, 19});
    EXPECT_EQ(plan_route(state, {42, 21})->steps, 6);
    state.calendar.steps_left = 1;
    EXPECT_EQ(plan_route(state, {42, 21})->steps, 2);
    state.calendar.free_steps = 10;
    EXPECT_EQ(plan_route(state, {42, 21})->days, 0);
}

TEST_F(Travel, AvoidsWhatIsNotTheGoalAndEntersGatesFromTheSouth) {
    put({1, 50});
    const std::size_t sites = state.land().sites.size();
    follow({49, 50});
    EXPECT_EQ(state.land().sites.size(), sites);
    put({30, 21});
    follow({30, 10});
    EXPECT_TRUE(state.awaits(Choice::home));
    EXPECT_TRUE(state.signs_read.empty());
    add_foe({30, 5});
    EXPECT_EQ(plan_route(state, {30, 5})->steps, 4);
}

TEST_F(Travel, BoardsSailsAndLands) {
    put({57, 20});
    EXPECT_FALSE(plan_route(state, {59, 20}));
    EXPECT_EQ(plan_route(state, {61, 20})->steps, 22);  // By the bridge.
    state.boat = {0, {58, 21}};
    EXPECT_EQ(follow({61, 20}).steps, 4);
    EXPECT_EQ(hero.mount, Mount::foot);
    EXPECT_EQ(state.boat->tile.x, 60);
}

TEST_F(Travel, TakesOffAndLandsWhereThatIsQuicker) {
    hero.army = {{Troop::dragons, 1}};
    put({57, 20});
    EXPECT_EQ(plan_route(state, {53, 20})->legs.size(), 4);
    const Route route = follow({61, 20});
    EXPECT_EQ(route.steps, 4);
    EXPECT_EQ(route.legs.size(), 6);
    EXPECT_EQ(hero.mount, Mount::foot);

    play(Action::take_off);
    follow({41, 22});
    EXPECT_EQ(hero.mount, Mount::air);
    follow({2, 2});
    EXPECT_TRUE(state.awaits(Choice::town));
}

TEST_F(Travel, ForecastsExactlyWhatHappensInTheShippedWorld) {
    Random random(4);
    int followed = 0;
    state = new_game(shipped_content(), {.difficulty = Difficulty::easy});
    for (int trip = 0; trip < 200; ++trip) {
        const int continent = trip / 50;
        hero.gold = 1'000'000;
        if (trip % 50 == 0) {
            state.calendar.days_left = 900;
            put({}, continent);
            put_aboard(state.world().continents[continent].arrival);
            state.land().foes.clear();
            state.land().orb = true;
        }
        const Tile goal{random.below(64), random.below(64)};
        if (state.land().site_at(goal) != nullptr || !plan_route(state, goal)) continue;
        const int days = state.calendar.days_left;
        const Route route = follow(goal);
        EXPECT_EQ(state.pending ? state.pending->tile : hero.place.tile, goal);
        EXPECT_EQ(days - state.calendar.days_left, route.days);
        ++followed;
    }
    EXPECT_GT(followed, 80);
}

}  // namespace

}  // namespace regalia::bounty::adventure
