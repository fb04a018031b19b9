#include "bounty/adventure/travel.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>

#include "bounty/adventure/movement.h"
#include "bounty/adventure/sight.h"

namespace regalia::bounty::adventure {
namespace {

/// The order of the members is the order in which routes are compared.
struct Effort {
    int time = 0;  ///< In steps from this morning; below 0 while Time Stop has more than that.
    int legs = 0;  ///< A sign on the way counts as two more, since it interrupts.
    int diagonals = 0;

    auto operator<=>(const Effort&) const = default;

    int days() const { return std::max(time, 0) / steps_per_day; }
};

/// The traveller at the end of some route.
struct Waypoint {
    Tile tile;
    Mount mount{};
    std::optional<Tile> boat;
    bool has_sailed = false;
    bool stepped = false;  ///< The last leg crossed a tile.
    Effort effort;
    int previous = -1;
    Command command;  ///< That led here from the previous waypoint.
};

/// Dijkstra's search. Arriving earlier is never worse, even with deserts, so it is exact.
class RoutePlanner {
public:
    RoutePlanner(const State& state, Tile goal)
        : state_(state), goal_(goal), can_fly_(can_fly(state)) {
        for (const Site& site : state.land().sites) things_.insert(site.tile);
        for (const Foe& foe : state.land().foes) things_.insert(foe.tile);
        goal_visit_ = visit_at(state, goal);
        const Site* site = state.land().site_at(goal);
        goal_is_free_ = goal_visit_ || (site != nullptr && site->is_building());
        const bool on_ground =
            goal_is_free_ || things_.contains(goal) || terrain(goal) == Terrain::sign;
        ends_in_air_ = state.hero.mount == Mount::air && !on_ground;
    }

    std::optional<Route> plan() {
        const Calendar& calendar = state_.calendar;
        Waypoint start{.tile = state_.hero.place.tile, .mount = state_.hero.mount};
        start.effort.time = steps_per_day - calendar.steps_left - calendar.free_steps;
        if (state_.boat && state_.boat->continent == state_.hero.place.continent) {
            start.boat = state_.boat->tile;
        }
        reach(start);
        while (!frontier_.empty()) {
            const int id = frontier_.top().second;
            frontier_.pop();
            const Waypoint point = points_[id];
            if (best_[slot_of(point)] != id) continue;
            if (point.tile == goal_ && (point.mount == Mount::air) == ends_in_air_) {
                return route_to(id);
            }
            change_mounts(point, id);
            for (const Direction direction : all_directions) try_step(point, id, direction);
        }
        return std::nullopt;
    }

private:
    static constexpr int mount_count = names<Mount>.size();
    static constexpr int slot_count = 2 * mount_count * map_size * map_size;

    static int slot_of(const Waypoint& point) {
        const int layer = (point.has_sailed ? mount_count : 0) + index_of(point.mount);
        return (layer * map_size + point.tile.y) * map_size + point.tile.x;
    }

    Terrain terrain(Tile tile) const { return terrain_at(state_, state_.here(tile)); }

    void reach(const Waypoint& point) {
        int& best = best_[slot_of(point)];
        if (best >= 0 && points_[best].effort <= point.effort) return;
        best = static_cast<int>(points_.size());
        points_.push_back(point);
        frontier_.emplace(point.effort, best);
    }

    static Waypoint after(Waypoint point, int id, const Command& command) {
        point.previous = id;
        point.command = command;
        point.stepped = false;
        ++point.effort.legs;
        return point;
    }

    void change_mounts(const Waypoint& point, int id) {
        if (!can_fly_ || point.mount == Mount::boat) return;
        const bool lands = point.mount == Mount::air;
        if (lands && (terrain(point.tile) != Terrain::grass || things_.contains(point.tile))) {
            return;
        }
        Waypoint next = after(point, id, {.action = lands ? Action::land : Action::take_off});
        next.mount = lands ? Mount::foot : Mount::air;
        reach(next);
    }

    void try_step(const Waypoint& point, int id, Direction direction) {
        const Tile to = point.tile + direction;
        if (!is_known(state_, state_.here(to))) return;
        Waypoint next = after(point, id, step(direction));
        next.tile = to;
        if (!is_straight(direction)) ++next.effort.diagonals;
        if (point.mount != Mount::air) {
            if (to == goal_ && goal_is_free_) {
                if (!goal_visit_ || can_enter(*goal_visit_, direction)) reach(next);
                return;
            }
            if (to != goal_ && things_.contains(to)) return;
        }
        const std::optional<Mount> mount =
            mount_after_step(point.mount, terrain(to), point.boat == to);
        if (!mount) return;
        cross(next, *mount);
        reach(next);
    }

    void cross(Waypoint& next, Mount mount) const {
        next.mount = mount;
        next.stepped = true;
        if (mount == Mount::boat) {
            next.boat = next.tile;
            next.has_sailed = true;
        }
        const Terrain underfoot = mount == Mount::foot ? terrain(next.tile) : Terrain::grass;
        Effort& effort = next.effort;
        effort.time =
            underfoot == Terrain::desert ? (effort.days() + 1) * steps_per_day : effort.time + 1;
        if (underfoot == Terrain::sign) effort.legs += 2;
    }

    Route route_to(int id) const {
        Route route{.days = points_[id].effort.days()};
        for (; points_[id].previous >= 0; id = points_[id].previous) {
            const Waypoint& point = points_[id];
            route.legs.push_back({point.command, point.tile, point.mount, point.effort.days()});
            if (point.stepped) ++route.steps;
        }
        std::ranges::reverse(route.legs);
        return route;
    }

    using Queued = std::pair<Effort, int>;

    const State& state_;
    Tile goal_;
    bool can_fly_;
    TileSet things_;  ///< Sites and foes.
    std::optional<Choice> goal_visit_;
    bool goal_is_free_ = false;  ///< A visit or a telecave takes no step.
    bool ends_in_air_ = false;
    std::vector<Waypoint> points_;
    std::vector<int> best_ = std::vector<int>(slot_count, -1);
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> frontier_;
};

}  // namespace

std::optional<Route> plan_route(const State& state, Tile goal) {
    if (!is_known(state, state.here(goal))) return std::nullopt;
    return RoutePlanner(state, goal).plan();
}

}  // namespace regalia::bounty::adventure
