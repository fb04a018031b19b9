#pragma once

#include "bounty/adventure/state.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// The wall of wanted posters, with one of them large.
class Posters final : public ui::Screen {
public:
    Posters(const State& state, int villain) : state_(state), shown_(villain) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_thumbnail(ui::Gui& gui, int villain, ui::Rect square);
    void draw_poster(ui::Canvas& canvas, ui::Rect rect) const;
    std::string whereabouts() const;

    const State& state_;
    int shown_;
};

}  // namespace regalia::bounty::adventure
