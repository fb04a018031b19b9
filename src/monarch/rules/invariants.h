#pragma once

#include "monarch/rules/state.h"

namespace regalia::monarch {

/// Throws an Error naming the first thing in the state that play could not have brought about
/// and that the rules rely on. Loading and the property tests both use it.
void verify(const State& state);

}  // namespace regalia::monarch
