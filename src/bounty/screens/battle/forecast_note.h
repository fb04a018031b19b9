#pragma once

#include "bounty/screens/battle/intent.h"
#include "bounty/screens/battle/look.h"

namespace regalia::bounty::battle {

/// The intent's forecast, beside `cell` and within `area`.
void draw_forecast_note(ui::Canvas& canvas, const Grid& grid, Cell cell, ui::Rect area,
                        const Fight& fight, const Intent& intent);

}  // namespace regalia::bounty::battle
