#pragma once

#include "ui/camera.h"

namespace regalia::ui {

/// In, out, and all of `extent`, which is in map coordinates. They fill `column` from the top.
void zoom_buttons(Gui& gui, Camera& camera, Rect column, Rect extent);

}  // namespace regalia::ui
