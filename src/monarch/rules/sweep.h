#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int sweep_tiles_per_tick = 143;

/// Visits the next tiles: bases grow, caves count, castles tax, and fallen land changes hands.
void advance_sweep(State& state, Events events);

}  // namespace regalia::monarch
