#pragma once

#include "bounty/screens/adventure/quest.h"

// What is always in view beside the map.

namespace regalia::bounty::adventure {

/// The menu, the continent, the days, gold and leadership.
void show_status_bar(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect bar);

/// The minimap, the contract and the army.
void show_side_panels(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect side);

}  // namespace regalia::bounty::adventure
