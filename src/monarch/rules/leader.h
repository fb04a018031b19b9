#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// A leader's action, after its upkeep and treading.
void act_as_leader(State& state, Unit& leader, Events events);

}  // namespace regalia::monarch
