#include "monarch/rules/combat.h"

namespace regalia::monarch {
namespace {

constexpr int blow_divisor = 8;
constexpr int blow_from_castle_divisor = 4;
constexpr int reply_divisor = 16;
constexpr int reply_from_castle_divisor = 8;

bool on_castle(const State& state, const Unit& unit) {
    return state.board[unit.at].terrain == Terrain::castle;
}

void tally_losses(State& state, Side side, int people) {
    if (side != Side::monsters) state.kingdom(side).losses += people;
}

/// Returns the damage done, which is no more than the unit had left.
int wound(State& state, Unit& unit, int damage, Side by, Events events) {
    const int lost = std::min(damage, unit.strength);
    unit.strength -= lost;
    tally_losses(state, unit.side, lost);
    if (lost > 0 && !unit.alive()) kill(state, unit, by, events);
    return lost;
}

/// Whether the unit faces an enemy that is pushing into it across a corner.
bool faces_diagonal_attacker(const State& state, const Unit& unit) {
    if (!is_diagonal(unit.facing)) return false;
    const Unit* other = state.units.at(unit.at + unit.facing);
    return other != nullptr && state.would_fight(unit, *other) && !other->route.empty() &&
           other->facing == opposite(unit.facing) && other->route.back() == other->facing &&
           can_step(state.board.passable(), other->at, other->facing);
}

}  // namespace

void fight(State& state, Unit& attacker, Unit& target, Events events) {
    if (target.alive()) {
        if (target.route.empty()) target.facing = opposite(attacker.facing);
        if (target.leader) {
            events.add(event_of(EventKind::leader_attacked, target, target.at, 0, attacker.side));
        }
    }
    const bool from_castle = on_castle(state, attacker);
    const int blow =
        attacker.strength / (from_castle ? blow_from_castle_divisor : blow_divisor) + 1;
    const int dealt = wound(state, target, blow, attacker.side, events);
    events.add(event_of(EventKind::blow, attacker, target.at, dealt, target.side));
    if (from_castle) return;

    const int divisor = on_castle(state, target) ? reply_from_castle_divisor : reply_divisor;
    wound(state, attacker, target.strength / divisor + 1, target.side, events);
}

void attack_base(State& state, Unit& attacker, Tile base, Events events) {
    const Cell cell = state.board[base];
    const int traded = wound(state, attacker, cell.value, cell.owner, events);
    tally_losses(state, cell.owner, traded);
    events.add(event_of(EventKind::blow, attacker, base, traded, cell.owner));
    if (traded < cell.value) return state.board.set_value(base, cell.value - traded);

    state.board.set(base, Terrain::plain);
    events.add({.kind = EventKind::base_destroyed,
                .side = cell.owner,
                .tile = base,
                .other = attacker.side});
}

std::optional<Direction> enemy_beside(const State& state, const Unit& unit) {
    if (faces_diagonal_attacker(state, unit)) return unit.facing;
    if (!state.may_have_enemy_beside(unit.side, unit.at)) return std::nullopt;
    for (const Direction direction : clockwise_from(unit.facing)) {
        const Unit* other = state.units.at(unit.at + direction);
        if (other != nullptr && other->alive() && state.would_fight(unit, *other)) return direction;
    }
    return std::nullopt;
}

bool engage_enemy_beside(State& state, Unit& unit, Events events) {
    const std::optional<Direction> direction = enemy_beside(state, unit);
    if (!direction) return false;
    if (unit.facing == *direction) {
        fight(state, unit, *state.units.at(unit.at + *direction), events);
    } else {
        unit.facing = *direction;
    }
    return true;
}

void tread(State& state, const Unit& unit) {
    if (state.is_enemy(Terrain::territory, unit.side, unit.at)) {
        state.board.set(unit.at, Terrain::plain);
    }
}

void kill(State& state, Unit& unit, std::optional<Side> killer, Events events) {
    unit.strength = 0;
    unit.wandering = {};
    unit.drop_job();
    if (unit.leader && killer != Side::monsters) state.kingdom(unit.side).heir = killer;
    const EventKind kind = unit.leader ? EventKind::leader_died : EventKind::unit_died;
    events.add(event_of(kind, unit, unit.at, 0, killer));
}

void lie_dead(State& state, Unit& body, Events events) {
    if (++body.actions_dead == actions_as_body) remove_unit(state, body, events);
}

void remove_unit(State& state, Unit& unit, Events events) {
    events.add(event_of(EventKind::unit_gone, unit, unit.at));
    state.units.remove(unit);
    unit.strength = 0;
}

}  // namespace regalia::monarch
