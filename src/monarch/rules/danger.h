#pragma once

#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The tiles that a unit's plans may use: passable, and not closed by a unit that has no route.
/// The leaders of the `hunted` sides close nothing.
TileSet safe_ground(const State& state, const Unit& unit, SideBits hunted = 0);

/// Whether a unit refuses a tile close by, as a base site or as a place to dodge to.
bool is_dangerous(const State& state, const Unit& unit, Tile tile);

/// Whether a stronger enemy beside the tile is idle or facing it.
bool is_threatened(const State& state, const Unit& unit, Tile tile);

/// Whether a stronger enemy on the next tile of the unit's route is walking straight at it.
bool is_met_head_on(const State& state, const Unit& unit);

/// Replaces the unit's job with one step to the first safe side. False if there is none.
bool sidestep(const State& state, Unit& unit);

}  // namespace regalia::monarch
