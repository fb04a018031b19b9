#pragma once

#include "ui/screen.h"

namespace regalia::monarch {

/// Opens the choice of a shipped stage, with previews and records.
void open_stage_screen(ui::Shell& shell);

}  // namespace regalia::monarch
