#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/canvas.h"

namespace regalia::monarch {

/// A few lines of explanation, shown over the map.
struct Card {
    struct Line {
        std::string text;
        ui::Color color = ui::colors::ink;
    };

    std::string title;
    std::string_view icon;
    std::vector<Line> lines;

    void add(std::string text, ui::Color color = ui::colors::ink) {
        lines.push_back({std::move(text), color});
    }

    /// Its size, with its corner at the origin.
    ui::Rect measure(ui::Canvas& canvas) const;
    void draw(ui::Canvas& canvas, ui::Rect rect) const;
};

}  // namespace regalia::monarch
