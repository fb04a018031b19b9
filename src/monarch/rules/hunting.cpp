#include "monarch/rules/hunting.h"

#include "monarch/rules/danger.h"
#include "monarch/rules/jobs.h"
#include "monarch/rules/movement.h"

namespace regalia::monarch {
namespace {

/// How many times a leader's strength it takes to attack it at home.
constexpr int storm_multiple = 3;

Tile castle_above(Tile camp_site) {
    return camp_site + Direction::north + Direction::north;
}

std::optional<Job> job_against(const State& state, const Unit& unit, const Unit& leader) {
    const Tile castle = state.kingdom(leader.side).castle;
    const Job attack{Order::automatic, leader.at, Purpose::hunt};
    if (!state.is_home(leader)) {
        return unit.strength >= leader.strength ? attack
                                                : Job{Order::hold, castle, Purpose::occupy};
    }
    if (unit.strength >= storm_multiple * leader.strength) return attack;
    if (4 * unit.strength > 3 * leader.strength) {
        return Job{Order::hold, outside_gate_of(castle), Purpose::camp};
    }
    return std::nullopt;
}

/// The nearest enemy leader in range, or null. Also null if none at all is worth going for.
const Unit* nearest_leader(const State& state, const Unit& unit) {
    TileSet leaders;
    SideBits sides = 0;
    bool any_is_prey = false;
    for (const Side side : kingdom_sides) {
        const Unit* leader = state.leader_of(side);
        if (leader == nullptr || !state.are_enemies(unit.side, side)) continue;
        leaders.insert(leader->at);
        sides |= bit_of(side);
        any_is_prey = any_is_prey || job_against(state, unit, *leader);
    }
    if (!any_is_prey) return nullptr;

    Flood flood(safe_ground(state, unit, sides), unit.at);
    const std::optional<Reached> nearest = flood.nearest(leaders, range_of(unit));
    return nearest ? state.units.at(nearest->tile) : nullptr;
}

}  // namespace

bool hunt_leader(const State& state, Unit& unit) {
    if (unit.strength <= march_strength) return false;
    const Unit* leader = nearest_leader(state, unit);
    if (leader == nullptr) return false;
    const std::optional<Job> job = job_against(state, unit, *leader);
    if (!job) return false;

    // The route still goes round every other leader.
    Flood flood(safe_ground(state, unit, bit_of(leader->side)), unit.at);
    return set_out(flood, unit, *job, range_of(unit));
}

bool is_camp_site(const State& state, Side side, Tile tile) {
    return state.is_enemy(Terrain::castle, side, castle_above(tile));
}

bool storm_from_camp(const State& state, Unit& unit) {
    const Tile castle = castle_above(unit.at);
    const Unit* leader = state.leader_of(state.board[castle].owner);
    return leader != nullptr && unit.strength > storm_multiple * leader->strength &&
           set_out_directly(state, unit, {Order::automatic, castle, Purpose::hunt});
}

}  // namespace regalia::monarch
