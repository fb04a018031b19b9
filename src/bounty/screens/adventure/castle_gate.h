#pragma once

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The offer of a siege, or at the hero's own castle its garrison.
void show_castle_gate(ui::Gui& gui, Quest& quest, int castle);

}  // namespace regalia::bounty::adventure
