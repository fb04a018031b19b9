#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The funds that a sheltered unit pays at each action.
constexpr int upkeep_of(int strength) {
    return strength / 2'048;
}

/// The people that any other unit loses at each action.
constexpr int attrition_of(int strength) {
    return strength / 256 + 1;
}

/// Whether a unit stands on one of its own bases or on any castle.
bool is_sheltered(const State& state, const Unit& unit);

/// The first part of a kingdom's unit's action.
void pay_upkeep(State& state, Unit& unit, Events events);

}  // namespace regalia::monarch
