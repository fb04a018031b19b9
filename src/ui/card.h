#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/canvas.h"
#include "ui/tile_view.h"

namespace regalia::ui {

/// A few lines of explanation, shown over the map.
struct Card {
    struct Line {
        std::string text;
        Color color = colors::ink;
    };

    std::string title;
    std::string_view icon;
    std::vector<Line> lines;

    void add(std::string text, Color color = colors::ink) {
        lines.push_back({std::move(text), color});
    }

    /// Its size, with its corner at the origin.
    Rect measure(Canvas& canvas) const;
    void draw(Canvas& canvas, Rect rect) const;

    /// Draws it at whichever corner of a tile hides the least of the trail that leads there.
    void draw_beside(Canvas& canvas, const TileView& view, Point tile,
                     std::span<const Point> trail) const;
};

}  // namespace regalia::ui
