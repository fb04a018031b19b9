#pragma once

#include "monarch/rules/board.h"
#include "ui/canvas.h"
#include "ui/tile_view.h"

namespace regalia::monarch {

/// The part of the map that can be walked on, with a margin, in tiles.
ui::Rect realm_of(const Board& board);

/// The ground and all that stands still on it.
void draw_scenery(ui::Canvas& canvas, const ui::TileView& view, const Board& board);

/// Waves and flags, which stir with the time.
void draw_breeze(ui::Canvas& canvas, const ui::TileView& view, const Board& board, float seconds);

/// The whole map in a square, a flat colour to a tile.
void draw_chart(ui::Canvas& canvas, ui::Rect square, const Board& board);

}  // namespace regalia::monarch
