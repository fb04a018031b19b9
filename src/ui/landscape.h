#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "ui/canvas.h"
#include "ui/tile_view.h"

// Drawing ground and what grows on it, for any map of tiles.

namespace regalia::ui {

using TileTest = std::function<bool(int x, int y)>;

/// Chance that depends only on the place, so that scenery varies but stays put.
class Scatter {
public:
    Scatter(int x, int y);

    int below(int bound);
    float between(float low, float high);
    std::string_view pick(std::span<const std::string_view> names) {
        return names[below(static_cast<int>(names.size()))];
    }

private:
    std::uint32_t state_;
};

/// Grass, mottled, over the whole map.
void draw_grass(Canvas& canvas, const TileView& view);

/// Each draws the tiles that pass the test as one shape with rounded edges.
void draw_water(Canvas& canvas, const TileView& view, const TileTest& is_water);
void draw_sand(Canvas& canvas, const TileView& view, const TileTest& is_sand);
void draw_roads(Canvas& canvas, const TileView& view, const TileTest& is_road);
void draw_border(Canvas& canvas, const TileView& view, const TileTest& is_inside, Color color);

/// What stands on one tile. Trees and mountains overlap their neighbours, so draw row by row.
void draw_meadow(Canvas& canvas, const TileView& view, int x, int y);
void draw_wasteland(Canvas& canvas, const TileView& view, int x, int y);
void draw_tree(Canvas& canvas, const TileView& view, int x, int y);
void draw_mountain(Canvas& canvas, const TileView& view, int x, int y);

/// A whole map, a flat colour to a tile.
void draw_chart(Canvas& canvas, const TileView& view,
                const std::function<Color(int x, int y)>& color_at);

/// A ripple that comes and goes with the time, on some tiles.
void draw_wave(Canvas& canvas, const TileView& view, int x, int y, float seconds);

}  // namespace regalia::ui
