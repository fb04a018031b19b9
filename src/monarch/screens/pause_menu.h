#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

void open_pause_menu(ui::Shell& shell, Play& play);

/// Why the stage cannot be begun again, or nothing if it can.
std::string_view why_not_restart(const Play& play);

/// Begins the same stage afresh, with the same days.
void restart_stage(ui::Shell& shell, const Play& play);

}  // namespace regalia::monarch
