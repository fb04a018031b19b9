#pragma once

#include "bounty/screens/adventure/quest.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

/// A button that gives a command, and is disabled with the rules' own reason when they refuse it.
/// Its id is the action's name, and then the troop's if it takes one. True if it was pressed.
bool command_button(ui::Gui& gui, Quest& quest, ui::Rect rect, const Command& command,
                    ui::ButtonLook look);

/// The hero's gold and the way out, in the first and last thirds of `row`.
void show_visit_footer(ui::Gui& gui, Quest& quest, ui::Rect row);

}  // namespace regalia::bounty::adventure
