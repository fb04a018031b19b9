#pragma once

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The buttons for the hero's papers, and for what he can do on the open map.
void show_action_bar(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect bar);

}  // namespace regalia::bounty::adventure
