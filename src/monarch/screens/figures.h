#pragma once

#include <array>
#include <span>

#include "monarch/rules/events.h"
#include "monarch/screens/selection.h"
#include "ui/canvas.h"
#include "ui/tile_view.h"

namespace regalia::monarch {

/// The units as they are drawn: gliding from one tick's tile to the next, bobbing and lunging.
class Figures {
public:
    explicit Figures(const State& state);

    /// Takes in the state after a tick, and what happened in it.
    void follow(const State& state, std::span<const Event> events);

    /// `fraction` is how far the last tick has played out.
    void set_moment(float fraction, float seconds);

    /// The middle of the tile that a unit seems to be on, in map coordinates.
    ui::Point place_of(const Unit& unit) const;

    /// The living unit drawn nearest to a point of the screen, within a generous reach.
    /// The player's own come first.
    const Unit* pick(const State& state, const ui::TileView& view, ui::Point pointer) const;

    void draw(ui::Canvas& canvas, const ui::TileView& view, const State& state,
              const Selection& selection, const Unit* hovered) const;

private:
    struct Pose {
        ui::Point from;
        ui::Point to;
        ui::Point lunge;
        bool faces_west = false;
    };

    ui::Rect frame_of(const ui::TileView& view, const Unit& unit) const;
    void draw_figure(ui::Canvas& canvas, const ui::TileView& view, const Unit& unit) const;

    std::array<Pose, slot_count> poses_;
    float fraction_ = 1;
    float seconds_ = 0;
};

}  // namespace regalia::monarch
