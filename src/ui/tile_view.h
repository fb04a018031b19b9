#pragma once

#include <cmath>

#include "ui/geometry.h"

namespace regalia::ui {

/// Where a square map of tiles lies on the screen. Map coordinates count tiles from its top left.
struct TileView {
    Rect area;     ///< The part of the screen that shows the map.
    Point origin;  ///< The map's top left corner.
    float tile = 1;
    int tiles_across = 0;

    /// The whole map in a square.
    static TileView filling(Rect square, int tiles_across) {
        return {square, square.corner(), square.width / static_cast<float>(tiles_across),
                tiles_across};
    }

    bool operator==(const TileView&) const = default;

    Point to_screen(Point on_map) const { return origin + on_map * tile; }
    Point to_map(Point on_screen) const { return (on_screen - origin) / tile; }
    Rect whole_map() const {
        return square(point_at(tiles_across, tiles_across) / 2, static_cast<float>(tiles_across));
    }

    /// Where what this view shows lies in another of the same map.
    Rect seen_in(const TileView& other) const {
        return Rect::between(other.to_screen(to_map(area.corner())),
                             other.to_screen(to_map({area.right(), area.bottom()})));
    }

    /// A square of `size` tiles about a point of the map.
    Rect square(Point centre, float size = 1) const {
        return Rect::around(to_screen(centre), size * tile, size * tile);
    }

    /// Visits, row by row, the tiles that are in view or within `margin` tiles of it.
    template <class Visit>
    void for_each_tile(int margin, const Visit& visit) const {
        const Point first = to_map(area.corner());
        const Point last = to_map({area.right(), area.bottom()});
        const auto low = [&](float edge) { return std::max(static_cast<int>(edge) - margin, 0); };
        const auto high = [&](float edge) {
            return std::min(static_cast<int>(edge) + margin, tiles_across - 1);
        };
        for (int y = low(first.y); y <= high(last.y); ++y) {
            for (int x = low(first.x); x <= high(last.x); ++x) visit(x, y);
        }
    }
};

inline Point tile_centre(int x, int y) {
    return point_at(x, y) + Point{0.5F, 0.5F};
}

}  // namespace regalia::ui
