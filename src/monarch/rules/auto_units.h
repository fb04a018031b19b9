#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The action of a unit on auto, after its upkeep, change of sides and treading.
void act_on_auto(State& state, Unit& unit, Events events);

}  // namespace regalia::monarch
