#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The selected units, and a button for each order.
void show_order_panel(ui::Gui& gui, Play& play, ui::Rect rect);

}  // namespace regalia::monarch
