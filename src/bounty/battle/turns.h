#pragma once

#include "bounty/battle/events.h"

namespace regalia::bounty::battle {

/// Whether the acting stack waits for the hero's order.
bool obeys(const Battle& battle);

/// Makes the next stack the acting one, changing sides and rounds as needed.
void call_next_stack(Battle& battle, Events events);

/// Calls up stacks, and lets the combat AI play them, until one obeys or the battle ends.
void play_until_order(Battle& battle, Events events);

}  // namespace regalia::bounty::battle
