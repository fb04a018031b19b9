#pragma once

#include "bounty/screens/battle/intent.h"
#include "ui/canvas.h"

namespace regalia::bounty::battle {

/// The intent's forecast, beside `cell` and within `area`.
void draw_forecast_note(ui::Canvas& canvas, ui::Rect cell, ui::Rect area, const Fight& fight,
                        const Intent& intent);

}  // namespace regalia::bounty::battle
