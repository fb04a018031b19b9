#pragma once

#include <cstdint>
#include <optional>

#include "bounty/screens/adventure/journey.h"
#include "ui/card.h"
#include "ui/layer.h"

namespace regalia::bounty::adventure {

/// The scrolling map: drawing it, and what the pointer does on it.
class LandView {
public:
    explicit LandView(Quest& quest) : quest_(quest) {}

    void frame(ui::Gui& gui, ui::Shell& shell, ui::Rect area);

private:
    /// A route into the fog may take many searches, so it is not planned again in every frame.
    struct Planned {
        Tile goal;
        std::int64_t revision = 0;
        std::optional<Way> way;
    };

    const std::optional<Way>& way_to(Tile goal);
    void follow_pointer(ui::Gui& gui, const ui::Touch& touch);
    void draw_travellers(ui::Canvas& canvas) const;
    void draw_hero(ui::Canvas& canvas) const;
    void draw_route(ui::Canvas& canvas, Tile goal, bool with_card);

    Quest& quest_;
    ui::Layer scenery_;
    std::optional<Planned> planned_;
    ui::Point followed_;
    float dragged_ = 0;
    bool pointer_is_fresh_ = false;  ///< It has moved since the hero last did.
};

/// The tile at a point of the screen.
std::optional<Tile> tile_under(const ui::TileView& view, ui::Point pointer);

/// What the player knows of a tile.
ui::Card notes_on(const State& state, Place place);

}  // namespace regalia::bounty::adventure
