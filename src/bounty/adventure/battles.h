#pragma once

#include "bounty/adventure/events.h"
#include "bounty/battle/commands.h"

// Battles begun from the map, and settled back into it.

namespace regalia::bounty::adventure {

/// Attacks the foe that has been met, or the castle that is being visited.
void begin_battle(State& state, Events events);

void give_order(State& state, const battle::Command& order, Events events);

}  // namespace regalia::bounty::adventure
