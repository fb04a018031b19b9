#pragma once

#include <string>

#include "bounty/battle/state.h"
#include "ui/canvas.h"

namespace regalia::bounty::battle {

inline constexpr ui::Color hero_color = ui::rgb(0x3d6fd1);
inline constexpr ui::Color enemy_color = ui::rgb(0xd6453d);
inline constexpr ui::Color rebel_color = ui::rgb(0x8a56c2);

inline ui::Color color_of(Side side) {
    return side == Side::hero ? hero_color : enemy_color;
}

inline ui::Color color_of(const Battle& battle, UnitId unit) {
    return battle.out_of_control.has(unit) ? rebel_color : color_of(side_of(unit));
}

inline std::string art_of(Troop troop) {
    return "bounty/troops/" + std::string(name_of(troop));
}

inline std::string art_of(Spell spell) {
    return "bounty/spells/" + std::string(name_of(spell));
}

/// A place on the field, in cells: a cell's centre has whole coordinates.
inline ui::Point place_of(Cell cell) {
    return ui::point_at(x_of(cell), y_of(cell));
}

/// Where the field's cells lie in the window.
struct Grid {
    ui::Rect area;

    float cell_width() const { return area.width / columns; }
    float cell_height() const { return area.height / rows; }

    ui::Rect rect_at(ui::Point place) const {
        return {area.x + place.x * cell_width(), area.y + place.y * cell_height(), cell_width(),
                cell_height()};
    }

    ui::Rect rect_of(Cell cell) const { return rect_at(place_of(cell)); }

    ui::Point place_under(ui::Point point) const {
        return {(point.x - area.x) / cell_width() - 0.5F,
                (point.y - area.y) / cell_height() - 0.5F};
    }
};

}  // namespace regalia::bounty::battle
