#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "monarch/rules/unit.h"
#include "ui/canvas.h"
#include "ui/tile_view.h"

// Which colour and picture stand for what.

namespace regalia::monarch {

/// A unit's picture grows at these strengths.
inline constexpr int army_strength = 1'000;
inline constexpr int host_strength = 10'000;

ui::Color color_of(Side side);
std::string_view emblem_of(Side side);
std::string_view figure_of(const Unit& unit, bool mid_step = false);
std::string_view icon_of(Order order);

/// What a unit is about, or nothing while it is between jobs.
std::optional<std::string_view> icon_of(const Unit& unit);

/// A shield in the side's colour, with its emblem.
void draw_crest(ui::Canvas& canvas, Side side, ui::Rect square, float opacity = 1);

inline ui::Point centre_of(Tile tile) {
    return ui::tile_centre(tile.x, tile.y);
}

std::vector<ui::Point> centres_of(std::span<const Tile> tiles);

}  // namespace regalia::monarch
