#include "bounty/screens/adventure/tale.h"

#include <fmt/core.h>

#include "ui/dialog.h"

namespace regalia::bounty::adventure {

ui::Rect Tale::draw(ui::Canvas& canvas, float extra) const {
    constexpr float gap = 12;
    const float text_height = canvas.measure(text, prose, ui::dialog_text_width).y;
    const float shelf = exhibits.empty() ? 0 : exhibits_height + gap;
    ui::Rect room = ui::dialog(canvas, fmt::format("bounty/pictures/{}", picture), title,
                               text_height + gap + shelf + extra);
    canvas.paragraph(text, room.cut_top(text_height, gap), prose);
    if (!exhibits.empty()) draw_exhibits(canvas, room.cut_top(exhibits_height, gap), exhibits);
    return room;
}

void TaleDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = tale_.draw(gui.canvas, 48);
    if (ui::close_button(gui, room, "Onward")) shell.pop();
}

}  // namespace regalia::bounty::adventure
