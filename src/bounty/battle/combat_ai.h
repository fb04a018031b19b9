#pragma once

#include "bounty/battle/events.h"

namespace regalia::bounty::battle {

/// Plays the acting stack until it has acted or waits.
void play_stack(Battle& battle, Events events);

}  // namespace regalia::bounty::battle
