#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/canvas.h"
#include "ui/tile_view.h"

// Things drawn over a map.

namespace regalia::ui {

inline constexpr float banner_height = 34;

/// A message that goes away by itself.
class Flash {
public:
    void show(std::string_view text);
    void age(float seconds) { seconds_left_ -= seconds; }

    bool showing() const { return seconds_left_ > 0; }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    float seconds_left_ = 0;
};

/// A line of text on a ribbon, in the middle of `strip`. Returns where the ribbon is.
Rect draw_banner(Canvas& canvas, Rect strip, std::string_view text, Color color);

/// A dotted line through points of the map.
void draw_trail(Canvas& canvas, const TileView& view, std::span<const Point> points, Color color);

}  // namespace regalia::ui
