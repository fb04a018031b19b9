#pragma once

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

/// Every such week is the peasants'.
inline constexpr int peasant_week_interval = 4;

void end_week(State& state, Events events);

}  // namespace regalia::bounty::adventure
