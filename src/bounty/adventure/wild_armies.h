#pragma once

#include "bounty/adventure/tables.h"
#include "core/random.h"

// The armies that are rolled. A continent's number is the difficulty of all that is on it.

namespace regalia::bounty::adventure {

inline constexpr int foe_stacks = 3;

Stack roll_stack(const FoeTable& table, int continent, Random& random);

/// Three different troops.
Army roll_foe(const FoeTable& table, int continent, Random& random);

/// Five stacks, which may repeat a troop.
Army roll_garrison(const FoeTable& table, int continent, Random& random);

}  // namespace regalia::bounty::adventure
