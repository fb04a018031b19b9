#pragma once

#include "bounty/adventure/sight.h"
#include "ui/screen.h"
#include "ui/tile_view.h"

namespace regalia::bounty::adventure {

/// The ground round the scepter, as far as villains and artifacts have uncovered it.
class PuzzleSheet final : public ui::Screen {
public:
    explicit PuzzleSheet(const State& state) : state_(state), puzzle_(puzzle_of(state)) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void draw_ground(ui::Canvas& canvas, const ui::TileView& view) const;
    void show_cover(ui::Gui& gui, const PuzzleCell& cell, ui::Rect square) const;

    const State& state_;
    Puzzle puzzle_;
};

}  // namespace regalia::bounty::adventure
