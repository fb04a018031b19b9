#pragma once

#include <optional>

#include "bounty/screens/battle/intent.h"
#include "bounty/screens/battle/look.h"

namespace regalia::bounty::battle {

/// What the field marks besides the battle itself.
struct Marks {
    std::optional<Cell> cursor;
    Intent intent;
    float clock = 0;  ///< Seconds, for the acting stack's bobbing.
};

/// Where the cells lie when the whole scene fills `area`.
Grid grid_in(ui::Rect area);

void draw_field(ui::Canvas& canvas, ui::Rect area, const Fight& fight, const Marks& marks);

}  // namespace regalia::bounty::battle
