#pragma once

#include <functional>

#include "bounty/adventure/state.h"
#include "ui/canvas.h"
#include "ui/tile_view.h"

// Drawing a continent as the player knows it.

namespace regalia::bounty::adventure {

/// Takes the screen's coordinates, in which y grows downward.
using TerrainAt = std::function<Terrain(int x, int row)>;

/// Grass, sand, water, bridges, woods and mountains, with nothing built on them.
void draw_wilds(ui::Canvas& canvas, const ui::TileView& view, const TerrainAt& terrain_at);

/// The ground, all that stands still on it, and the fog.
void draw_countryside(ui::Canvas& canvas, const ui::TileView& view, const State& state,
                      int continent);

/// Ripples on open water, which stir with the time.
void draw_waves(ui::Canvas& canvas, const ui::TileView& view, const State& state, float seconds);

/// A whole continent, a flat colour to a tile.
void draw_chart(ui::Canvas& canvas, const ui::TileView& view, const State& state, int continent);

}  // namespace regalia::bounty::adventure
