#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// Shows how the stage ended, and records a win on a shipped stage.
void open_end_screen(ui::Shell& shell, const Play& play);

}  // namespace regalia::monarch
