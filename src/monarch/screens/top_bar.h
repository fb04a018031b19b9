#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The menu, the days left, funds, tax and speed.
void show_top_bar(ui::Gui& gui, ui::Shell& shell, Play& play, ui::Rect bar);

}  // namespace regalia::monarch
