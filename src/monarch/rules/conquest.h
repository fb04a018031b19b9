#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// Counts each kingdom's bases and units, leaving out its leader.
void recount_populations(State& state);

/// Kills the leader of a kingdom with no people, and ends a kingdom whose leader's body is gone.
void resolve_fallen_kingdoms(State& state, Events events);

/// Gives a fallen kingdom's base or territory to its heir, or makes it plain land.
void hand_over(State& state, Tile tile);

/// Gives a fallen kingdom's unit to its heir. False if there is none, and the unit has vanished.
bool change_sides(State& state, Unit& unit, Events events);

}  // namespace regalia::monarch
