#include "monarch/rules/planner.h"

#include "monarch/rules/bases.h"
#include "monarch/rules/danger.h"
#include "monarch/rules/hunting.h"
#include "monarch/rules/jobs.h"
#include "monarch/rules/movement.h"

namespace regalia::monarch {
namespace {

constexpr int lowest_expansion_roll = 81;
constexpr int lowest_objective_roll = 90;
constexpr int random_site_tries = 16;
constexpr int cave_head_start = 8;
constexpr int barricade_head_start = 20;
constexpr int min_funds_to_repair = 500;
constexpr int bridge_guard_strength = 4'096;

/// One unit's planning turn. Each step returns whether it gave the unit a job.
class Planner {
public:
    Planner(State& state, Unit& unit)
        : state_(state),
          unit_(unit),
          range_(range_of(unit)),
          flood_(safe_ground(state, unit), unit.at) {}

    bool plan_for_computer() {
        if (cut_off_leader() || rally() || hunt_leader(state_, unit_)) return true;
        const int roll = state_.random.below(100);
        if (roll >= lowest_objective_roll) {
            return nearest_job() || open_a_way() || join_camp() || go_home();
        }
        return (roll >= lowest_expansion_roll && expand_at_random()) || plan_for_anyone();
    }

    bool plan_for_anyone() { return nearest_job() || join_camp() || go_home(); }

private:
    bool cut_off_leader() {
        TileSet bridges;
        for (const Side side : kingdom_sides) {
            const std::optional<Tile> crossed = state_.kingdom(side).leader_crossed;
            if (crossed && state_.are_enemies(unit_.side, side) &&
                state_.board[*crossed].terrain == Terrain::bridge) {
                bridges.insert(*crossed);
            }
        }
        return unit_.strength >= work_divisor(Order::break_bridge) &&
               go(flood_.nearest(bridges, range_), Order::break_bridge, Purpose::cut_off);
    }

    bool rally() {
        const Unit* leader = state_.leader_of(unit_.side);
        if (leader == nullptr || !state_.kingdom(unit_.side).calling_for_help) return false;
        // The leader is one step farther than the place beside it.
        const TileSet places = TileSet(leader->at).beside();
        return go(flood_.nearest(places, unit_.strength - 1), Order::hold, Purpose::rally);
    }

    bool expand_at_random() {
        const TileSet& plains = state_.board.all(Terrain::plain);
        const int count = plains.size();
        if (!can_afford_base(state_, unit_.side) || count == 0) return false;
        for (int attempt = 0; attempt < random_site_tries; ++attempt) {
            const std::optional<Tile> site = plains.nth(state_.random.below(count));
            if (site && is_base_site(state_, unit_.side, *site) &&
                go(flood_.reach(*site, range_), Order::build_base)) {
                return true;
            }
        }
        return false;
    }

    bool nearest_job() {
        const TileSet targets = targets_for(state_, unit_.side, Order::build_base) |
                                targets_for(state_, unit_.side, Order::clear) |
                                targets_for(state_, unit_.side, Order::attack_base);
        const std::optional<Reached> job = flood_.nearest(targets, range_);
        const int cave_range = job ? std::min(job->distance + cave_head_start, range_) : range_;
        if (go(flood_.nearest(state_.board.all(Terrain::cave), cave_range), Order::seal_cave)) {
            return true;
        }
        if (!job) return false;

        const Terrain terrain = state_.board[job->tile].terrain;
        if (terrain == Terrain::base) return go(job, Order::attack_base);
        return go(job, is_wild(terrain) ? Order::clear : Order::build_base);
    }

    bool open_a_way() {
        const auto barricade =
            flood_.nearest_from_beside(state_.board.all(Terrain::barricade), range_);
        const int bridge_range =
            barricade ? barricade->distance - barricade_head_start - 1 : range_;
        const auto bridge =
            flood_.nearest_from_beside(state_.board.all(Terrain::broken_bridge), bridge_range);
        if (bridge && dares_repair(bridge->tile)) return go(bridge, Order::build_bridge);
        return go(barricade, Order::remove_barricade);
    }

    bool dares_repair(Tile bridge) const {
        const auto is_guarded_from = [&](Direction direction) {
            const Unit* guard = state_.units.at(bridge + direction);
            return guard != nullptr && guard != &unit_ &&
                   guard->strength > std::min(bridge_guard_strength, unit_.strength / 4);
        };
        return state_.kingdom(unit_.side).funds >= min_funds_to_repair && inside_ring(bridge) &&
               std::ranges::none_of(straight_directions, is_guarded_from);
    }

    bool join_camp() {
        TileSet camps;
        for (const Unit& other : state_.units) {
            if (other.side == unit_.side && other.is_holding() && other.strength > unit_.strength &&
                other.strength + unit_.strength < max_strength) {
                camps.insert(other.at);
            }
        }
        return go(flood_.nearest(camps, range_), Order::merge);
    }

    bool go_home() {
        return go(flood_.nearest(state_.board.bases_of(unit_.side), range_), Order::hold,
                  Purpose::home);
    }

    bool go(std::optional<Reached> target, Order order, Purpose purpose = Purpose::none) {
        return target && set_out(flood_, unit_, {order, target->tile, purpose});
    }

    State& state_;
    Unit& unit_;
    int range_;
    Flood flood_;
};

}  // namespace

void plan(State& state, Unit& unit) {
    Planner planner(state, unit);
    if (state.kingdom(unit.side).is_computer()) {
        planner.plan_for_computer();
    } else {
        planner.plan_for_anyone();
    }
}

}  // namespace regalia::monarch
