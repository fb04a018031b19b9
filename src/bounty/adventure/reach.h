#pragma once

#include "bounty/adventure/world.h"

// What a hero can get to on foot and by boat, with no spell, flight or telecave.

namespace regalia::bounty::adventure {

/// The towns, gates, Town Gate tiles, sites, signs and grass that cannot be reached from the
/// arrival, or on the home continent from the start, if the `blocked` tiles bar the way for good.
TileSet out_of_reach(const World& world, int continent, const TileSet& blocked = {});

/// The chest sites that may hold a dwelling or a telecave. Nobody walks through those, so these
/// are sites that cut nothing off even if all are taken, and that can be left on foot.
TileSet building_sites(const World& world, int continent);

}  // namespace regalia::bounty::adventure
