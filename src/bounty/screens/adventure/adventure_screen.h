#pragma once

#include <utility>

#include "bounty/screens/adventure/land_view.h"

namespace regalia::bounty::adventure {

/// The map and the panels round it. Every other screen of an adventure opens over this one.
class AdventureScreen final : public ui::Screen {
public:
    AdventureScreen(const State& start, Heading heading) : quest_(start, std::move(heading)) {}

    void frame(ui::Gui& gui, ui::Shell& shell) override;
    bool fills_window() const override { return true; }
    void leave(ui::Shell& shell) override;

    Quest& quest() { return quest_; }

private:
    void open_what_waits(ui::Shell& shell);
    void draw(ui::Gui& gui, ui::Shell& shell);

    Quest quest_;
    LandView land_{quest_};
    StepKeys keys_;
};

/// Begins an adventure, or goes on with a saved one.
void open_adventure(ui::Shell& shell, const State& state, const Heading& heading);

}  // namespace regalia::bounty::adventure
