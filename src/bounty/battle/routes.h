#pragma once

#include <vector>

#include "bounty/battle/commands.h"

// Where the acting stack can get to this turn, and by which commands.

namespace regalia::bounty::battle {

/// The cells that it can walk or fly to.
Cells reachable_cells(const Battle& battle);

/// The cells, its own among them, that it can get to and still strike `target` from.
Cells striking_cells(const Battle& battle, UnitId target);

/// A flight if it has one, or else the fewest steps. Empty if it is there or cannot get there.
std::vector<Command> route_to(const Battle& battle, Cell goal);

}  // namespace regalia::bounty::battle
