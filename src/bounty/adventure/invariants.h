#pragma once

#include "bounty/adventure/state.h"

namespace regalia::bounty::adventure {

/// Throws an Error naming the first thing in the state that play could not have brought about and
/// that the rules rely on. The content is checked when it is made.
void verify(const State& state);

}  // namespace regalia::bounty::adventure
