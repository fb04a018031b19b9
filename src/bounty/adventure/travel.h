#pragma once

#include <optional>
#include <vector>

#include "bounty/adventure/commands.h"

namespace regalia::bounty::adventure {

/// One command of a route, and where it leaves the hero. A visit leaves him where he stood.
struct Leg {
    Command command;  ///< `move`, `take_off` or `land`.
    Tile tile;        ///< For a visit, the place's own.
    Mount mount{};
    int days = 0;  ///< Ended since the start of the route.
};

struct Route {
    std::vector<Leg> legs;
    int steps = 0;  ///< Tiles crossed.
    int days = 0;   ///< That end on the way.
};

/// The quickest way over known tiles to a tile of the hero's continent, on foot, by the hired boat
/// and by air. It touches no chest, foe or building but the goal. Empty if there is none.
/// Foes may cut in, and the week's end may take the boat: check each leg before giving it.
std::optional<Route> plan_route(const State& state, Tile goal);

}  // namespace regalia::bounty::adventure
