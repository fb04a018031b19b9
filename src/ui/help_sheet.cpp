#include "ui/help_sheet.h"

#include "ui/dialog.h"

namespace regalia::ui {

void HelpSheet::frame(Gui& gui, Shell& shell) {
    Rect room = sheet(gui.canvas, 1060, 600);
    heading(gui.canvas, room, title_);
    if (close_button(gui, room) || gui.take_key(SDLK_F1)) shell.pop();
    room.cut_top(6);
    draw_controls(gui.canvas, room.cut_right(450, 24));
    draw_lessons(gui.canvas, room);
}

void HelpSheet::draw_lessons(Canvas& canvas, Rect rect) const {
    const int count = static_cast<int>(lessons_.size());
    for (int index = 0; index < count; ++index) {
        Rect row = rect.row(index, count, 8);
        canvas.sprite({lessons_[index].picture}, row.cut_left(64, 12).middle(58));
        canvas.text(lessons_[index].title, row.cut_top(26), {.size = 19, .face = Face::bold});
        canvas.paragraph(lessons_[index].text, row, {18});
    }
}

void HelpSheet::draw_controls(Canvas& canvas, Rect rect) const {
    const int count = static_cast<int>(controls_.size());
    for (int index = 0; index < count; ++index) {
        Rect row = rect.row(index, count, 0);
        if (index % 2 == 0) canvas.rounded(row, 5, colors::old_parchment.faded(0.6F));
        row = row.inset(10, 0);
        canvas.text(controls_[index].keys, row.cut_left(196, 10), {.size = 16, .face = Face::bold});
        canvas.text(controls_[index].effect, row, {17});
    }
}

}  // namespace regalia::ui
