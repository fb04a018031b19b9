#pragma once

#include "bounty/adventure/state.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// Victory or defeat, with the score.
class Ending final : public ui::Screen {
public:
    explicit Ending(const State& state) : state_(state) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    const State& state_;
};

}  // namespace regalia::bounty::adventure
