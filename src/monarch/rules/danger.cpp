#include "monarch/rules/danger.h"

#include "monarch/rules/merging.h"

namespace regalia::monarch {
namespace {

/// In the open, a quarter more than this would not fit the original's 16 bits.
constexpr int always_feared_strength = 52'428;
constexpr int castle_leader_multiple = 4;
constexpr int castle_unit_multiple = 2;

bool is_feared(const State& state, const Unit& unit, const Unit& enemy) {
    if (state.board[enemy.at].is(Terrain::castle, enemy.side)) {
        const int needed =
            enemy.strength * (enemy.leader ? castle_leader_multiple : castle_unit_multiple);
        return unit.strength < needed || needed >= max_strength;
    }
    return unit.strength < enemy.strength + enemy.strength / 4 ||
           enemy.strength > always_feared_strength;
}

bool is_stronger_enemy(const State& state, const Unit& unit, const Unit* other) {
    return other != nullptr && other->strength > unit.strength && state.would_fight(unit, *other);
}

bool bars_entry(const State& state, const Unit& unit, const Unit& other) {
    if (other.side == unit.side) return other.id != unit.id && !can_merge(unit, other);
    return state.are_allies(unit.side, other.side) || other.strength >= unit.strength;
}

}  // namespace

TileSet safe_ground(const State& state, const Unit& unit, SideBits hunted) {
    TileSet ground = state.board.passable();
    for (const Unit& other : state.units) {
        if (!other.route.empty() || !other.alive()) continue;
        const bool is_prey = other.leader && (hunted & bit_of(other.side)) != 0;
        if (!state.are_enemies(unit.side, other.side)) {
            if (bars_entry(state, unit, other)) ground.erase(other.at);
        } else if (!is_prey && is_feared(state, unit, other)) {
            for (const Direction direction : straight_directions) {
                ground.erase(other.at + direction);
            }
        }
    }
    return ground;
}

bool is_dangerous(const State& state, const Unit& unit, Tile tile) {
    const Unit* other = state.units.at(tile);
    if (other != nullptr && bars_entry(state, unit, *other)) return true;

    const Side ally = state.ally_of(unit.side);
    const bool ally_beside =
        ally != unit.side && (state.units.sides_beside(tile) & bit_of(ally)) != 0;
    return (ally_beside && unit.route.empty()) || is_threatened(state, unit, tile);
}

bool is_threatened(const State& state, const Unit& unit, Tile tile) {
    if (!state.may_have_enemy_beside(unit.side, tile)) return false;
    return std::ranges::any_of(straight_directions, [&](Direction direction) {
        const Unit* other = state.units.at(tile + direction);
        return is_stronger_enemy(state, unit, other) &&
               (!other->is_moving() || other->facing == opposite(direction));
    });
}

bool is_met_head_on(const State& state, const Unit& unit) {
    const Direction next = unit.route.back();
    const Unit* other = state.units.at(unit.at + next);
    return is_stronger_enemy(state, unit, other) && other->is_moving() &&
           other->facing == opposite(next);
}

bool sidestep(const State& state, Unit& unit) {
    for (const Direction direction : clockwise_from(unit.facing)) {
        const Tile tile = unit.at + direction;
        if (!state.board.passable().contains(tile) || is_dangerous(state, unit, tile)) continue;
        unit.assign({Order::automatic, tile, Purpose::dodge});
        unit.route.push_back(direction);
        return true;
    }
    return false;
}

}  // namespace regalia::monarch
