#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

class PauseMenu final : public ui::Screen {
public:
    explicit PauseMenu(Play& play) : play_(play) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Play& play_;
};

/// Why the stage cannot be begun again, or nothing if it can.
std::string_view why_not_restart(const Play& play);

/// Begins the same stage afresh, with the same days.
void restart_stage(ui::Shell& shell, const Play& play);

}  // namespace regalia::monarch
