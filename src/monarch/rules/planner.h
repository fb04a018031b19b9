#pragma once

#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int plans_per_tick = 4;

/// Looks over the whole map for a job for a unit on auto, and gives it a route there.
void plan(State& state, Unit& unit);

}  // namespace regalia::monarch
