#pragma once

#include "bounty/adventure/events.h"
#include "bounty/adventure/state.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// The week's creature, and its accounts.
class WeekEndDialog final : public ui::Screen {
public:
    WeekEndDialog(const State& state, const WeekEnded& week);
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    WeekEnded week_;
    std::string losses_;
};

}  // namespace regalia::bounty::adventure
