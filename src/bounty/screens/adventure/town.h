#pragma once

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// What a town offers to a hero who is visiting it.
void show_town(ui::Gui& gui, Quest& quest, int town);

}  // namespace regalia::bounty::adventure
