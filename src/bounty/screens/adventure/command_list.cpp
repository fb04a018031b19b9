#include "bounty/screens/adventure/command_list.h"

#include <fmt/core.h>

#include "ui/widgets.h"

namespace regalia::bounty::adventure {

void CommandList::frame(ui::Gui& gui, ui::Shell& shell) {
    const int count = static_cast<int>(items_.size());
    const int columns = count > 12 ? 4 : 2;
    const int rows = (count + columns - 1) / columns;
    ui::Rect room = tale_.draw(gui.canvas, static_cast<float>(rows) * 44 + 50);
    if (ui::button(gui, "cancel", room.cut_bottom(42, 12).inset(160, 0),
                   {.label = "Cancel", .key = SDLK_ESCAPE})) {
        shell.pop();
    }

    for (int index = 0; index < count; ++index) {
        const Item& item = items_[index];
        const ui::Rect rect =
            room.row(index / columns, rows, 5).column(index % columns, columns, 6);
        if (!ui::button(gui, fmt::format("item.{}", index), rect,
                        {.label = item.label,
                         .tip = item.tip,
                         .why_not = quest_.why_not(item.command),
                         .text_size = 19})) {
            continue;
        }
        quest_.submit(item.command);
        shell.pop();
    }
}

}  // namespace regalia::bounty::adventure
