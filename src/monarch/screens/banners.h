#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The alarm, the pause and passing messages, along the top of the map.
void show_banners(ui::Gui& gui, Play& play, ui::Rect map);

}  // namespace regalia::monarch
