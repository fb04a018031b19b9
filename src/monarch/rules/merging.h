#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline bool can_merge(const Unit& mover, const Unit& other) {
    return mover.side == other.side && other.alive() &&
           mover.strength + other.strength <= max_strength;
}

/// Adds the two together in the slot of the one that ranks higher, and removes the other.
/// True if that is the mover, which then has a free tile to step onto.
bool merge(State& state, Unit& mover, Unit& other, Events events);

}  // namespace regalia::monarch
