#pragma once

#include "monarch/screens/play.h"

// The panels that show the whole war at a glance.

namespace regalia::monarch {

void show_minimap(ui::Gui& gui, Play& play, ui::Rect rect);
void show_kingdoms(ui::Gui& gui, Play& play, ui::Rect rect);

}  // namespace regalia::monarch
