#pragma once

#include <string>

#include "monarch/screens/map_view.h"
#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The map and the panels round it.
class PlayScreen final : public ui::Screen {
public:
    PlayScreen(const State& start, Heading heading);

    void frame(ui::Gui& gui, ui::Shell& shell) override;
    bool fills_window() const override { return true; }
    void leave(ui::Shell& shell) override;

    Play& play() { return play_; }

private:
    void announce(ui::Shell& shell);

    Play play_;
    MapView map_{play_};
};

/// These begin a stage with the choice of an ally.
void begin_stage(ui::Shell& shell, const State& opening, const Heading& heading,
                 const std::string& briefing = "");
void begin_shipped_stage(ui::Shell& shell, const std::string& name, int carried_days);

/// Goes on with a saved game, paused.
void resume_stage(ui::Shell& shell, const State& state, const Heading& heading);

}  // namespace regalia::monarch
