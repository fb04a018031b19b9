#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "monarch/rules/events.h"
#include "ui/canvas.h"
#include "ui/tile_view.h"

namespace regalia::monarch {

/// Sparks, dust and floating numbers. They fade in real time, and change nothing.
class Effects {
public:
    void follow(const Event& event);

    /// Marks the tile to which the player has just sent units.
    void mark(Tile tile);

    void age(float seconds);
    bool empty() const { return effects_.empty(); }

    /// Ruins lie under the figures, and all else over them.
    enum class Height : bool { ground, air };
    void draw(ui::Canvas& canvas, const ui::TileView& view, Height height) const;

private:
    struct Effect {
        Tile tile;
        std::string_view sprite;  ///< Empty for a number.
        float size = 1;           ///< In tiles.
        float lifetime = 0;
        std::string text;
        ui::Color color = ui::colors::white;
        float age = 0;
    };

    void add(Effect effect);

    std::vector<Effect> effects_;
};

}  // namespace regalia::monarch
