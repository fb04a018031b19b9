#include "monarch/rules/leader.h"

#include "monarch/rules/combat.h"
#include "monarch/rules/danger.h"
#include "monarch/rules/jobs.h"
#include "monarch/rules/movement.h"
#include "monarch/rules/ordered_units.h"

namespace regalia::monarch {
namespace {

constexpr int split_divisor = 4;
constexpr int healing_divisor = 8;

void split_or_heal(State& state, Unit& leader, Events events) {
    const int population = state.kingdom(leader.side).population;
    if (population >= leader.strength / 2) {
        leader.strength += std::max(population - leader.strength, 0) / healing_divisor;
        return;
    }
    const Tile gate = gate_of(leader.at);
    const int share = leader.strength / split_divisor;
    if (share == 0 || state.units.at(gate) != nullptr || state.units.full()) return;
    leader.strength -= share;
    Unit& unit = state.units.add(leader.side, gate, share);
    events.add(event_of(EventKind::leader_split, unit, gate, share));
    give_default_order(state, unit);
}

int enemy_strength_beside(const State& state, const Unit& leader, Tile tile) {
    if (!state.may_have_enemy_beside(leader.side, tile)) return 0;
    int total = 0;
    for (const Direction direction : straight_directions) {
        const Unit* other = state.units.at(tile + direction);
        if (other != nullptr && state.would_fight(leader, *other)) total += other->strength;
    }
    return total;
}

void consider_sally(const State& state, Unit& leader) {
    const Tile gate = gate_of(leader.at);
    const int besiegers = enemy_strength_beside(state, leader, outside_gate_of(leader.at));
    if (besiegers == 0 || besiegers >= leader.strength) return;
    if (enemy_strength_beside(state, leader, gate) > 0) return;
    leader.assign({Order::move, gate, Purpose::sally});
    leader.route.push_back(Direction::south);
}

void head_home(State& state, Unit& leader, Events events) {
    Kingdom& kingdom = state.kingdom(leader.side);
    Flood flood(safe_ground(state, leader), leader.at);
    if (set_out(flood, leader, {Order::move, kingdom.castle, Purpose::home}, range_of(leader))) {
        kingdom.calling_for_help = false;
        return;
    }
    if (!kingdom.calling_for_help) events.add(event_of(EventKind::help_called, leader, leader.at));
    kingdom.calling_for_help = true;
    if (const std::optional<Reached> base = flood.nearest(state.board.bases_of(leader.side))) {
        set_out(flood, leader, {Order::move, base->tile, Purpose::shelter});
    }
}

}  // namespace

void act_as_leader(State& state, Unit& leader, Events events) {
    Kingdom& kingdom = state.kingdom(leader.side);
    const bool at_home = state.is_home(leader);
    if (at_home) {
        split_or_heal(state, leader, events);
        kingdom.calling_for_help = false;
    } else if (kingdom.is_computer() && is_threatened(state, leader, leader.at)) {
        sidestep(state, leader);
    }
    if (!leader.route.empty()) return follow_route(state, leader, events);

    if (!kingdom.is_computer() && leader.job.order == Order::move) {
        events.add(event_of(EventKind::job_done, leader, leader.at));
        leader.stand_by();
    }
    if (engage_enemy_beside(state, leader, events) || !kingdom.is_computer()) return;
    leader.drop_job();
    if (at_home) return consider_sally(state, leader);
    head_home(state, leader, events);
}

}  // namespace regalia::monarch
