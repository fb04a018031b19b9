#pragma once

#include <optional>

#include "monarch/screens/play.h"
#include "ui/layer.h"

namespace regalia::monarch {

/// The map: drawing it, and what the pointer does on it.
class MapView {
public:
    explicit MapView(Play& play) : play_(play) {}

    void frame(ui::Gui& gui, ui::Shell& shell, ui::Rect area);

private:
    /// A button that went down on the map. It is a click unless the pointer then travels.
    struct Gesture {
        ui::Button button{};
        ui::Point start;             ///< On the screen.
        ui::Point anchor;            ///< The same place on the map, which may scroll meanwhile.
        std::optional<UnitId> unit;  ///< Picked at the press, as it may walk on before the release.
        bool dragged = false;
    };

    std::optional<Tile> tile_at(ui::Point pointer) const;
    const Unit* unit_to_select(ui::Point pointer) const;
    void follow_pointer(ui::Gui& gui, ui::Shell& shell, bool hovered);
    void click(const ui::Input& input, ui::Shell& shell, const Gesture& gesture);
    void select_within(ui::Rect box, bool add);
    void draw_world(ui::Canvas& canvas);
    void draw_hints(ui::Gui& gui, Tile tile, const Unit* unit) const;
    void draw_preview(ui::Canvas& canvas, Tile tile) const;

    Play& play_;
    std::optional<Gesture> gesture_;
    ui::Layer scenery_;
};

}  // namespace regalia::monarch
