#pragma once

#include <optional>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// A body is removed at this action after death.
inline constexpr int actions_as_body = 4;

/// One exchange of blows with the unit that the attacker faces.
void fight(State& state, Unit& attacker, Unit& target, Events events);

/// Trades people one for one with a base.
void attack_base(State& state, Unit& attacker, Tile base, Events events);

/// The direction of the first living enemy beside the unit, from its facing clockwise.
/// One on a diagonal counts only while it attacks the unit.
std::optional<Direction> enemy_beside(const State& state, const Unit& unit);

/// What a unit with no route does first: it turns to an enemy beside it, or strikes the one that
/// it faces. False if there is none.
bool engage_enemy_beside(State& state, Unit& unit, Events events);

/// Turns enemy territory under the unit into plain land.
void tread(State& state, const Unit& unit);

/// Leaves a body. Whoever kills a leader becomes the heir of its kingdom.
void kill(State& state, Unit& unit, std::optional<Side> killer, Events events);

/// A body's action.
void lie_dead(State& state, Unit& body, Events events);

/// Frees the unit's slot and tile at once.
void remove_unit(State& state, Unit& unit, Events events);

}  // namespace regalia::monarch
