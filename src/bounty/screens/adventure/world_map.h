#pragma once

#include "bounty/screens/adventure/quest.h"
#include "ui/layer.h"

namespace regalia::bounty::adventure {

/// Each charted continent, whole, as far as it is known. A click on the hero's own travels there.
class WorldMap final : public ui::Screen {
public:
    explicit WorldMap(Quest& quest)
        : quest_(quest), continent_(quest.state().hero.place.continent) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    struct Pointed {
        Tile tile;
        bool chosen = false;
    };

    void show_map(ui::Gui& gui, ui::Shell& shell, ui::Rect room);

    /// Returns the place whose name has the keyboard's focus.
    std::optional<Pointed> show_names(ui::Gui& gui, const ui::TileView& view) const;
    void draw_travellers(ui::Canvas& canvas, const ui::TileView& view) const;
    void show_continents(ui::Gui& gui, ui::Rect& room);

    Quest& quest_;
    int continent_;
    ui::Layer picture_;
};

}  // namespace regalia::bounty::adventure
