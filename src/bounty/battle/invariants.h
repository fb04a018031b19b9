#pragma once

#include "bounty/battle/state.h"

namespace regalia::bounty::battle {

/// Throws an Error naming the first thing in the battle that play could not have brought about
/// and that the rules rely on.
void verify(const Battle& battle);

}  // namespace regalia::bounty::battle
