#include "bounty/screens/adventure/command_button.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/parts.h"

namespace regalia::bounty::adventure {

bool command_button(ui::Gui& gui, Quest& quest, ui::Rect rect, const Command& command,
                    ui::ButtonLook look) {
    std::string id(name_of(command.action));
    if (command.action == Action::garrison || command.action == Action::withdraw) {
        id += fmt::format(".{}", name_of(command.troop));
    }
    look.why_not = quest.why_not(command);
    return ui::button(gui, id, rect, look) && !quest.submit(command);
}

void show_visit_footer(ui::Gui& gui, Quest& quest, ui::Rect row) {
    draw_purse(gui.canvas, row.column(0, 3, 10).inset(6, 0), quest.state().hero.gold);
    command_button(gui, quest, row.column(2, 3, 10), {Action::leave},
                   {.label = "Leave", .key = SDLK_ESCAPE});
}

}  // namespace regalia::bounty::adventure
