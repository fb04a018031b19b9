#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The event line, the buttons that select, recall, and the default order.
void show_bottom_bar(ui::Gui& gui, ui::Shell& shell, Play& play, ui::Rect bar);

}  // namespace regalia::monarch
