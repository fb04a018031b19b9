#include "monarch/screens/help.h"

#include <array>

#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

struct Lesson {
    std::string_view picture;
    std::string_view title;
    std::string_view text;
};

constexpr std::array<Lesson, 5> lessons{{
    {"monarch/base_2", "Grow",
     "Bases claim the land round them, then release units. Left on auto, units build more bases by "
     "themselves."},
    {"icons/coin", "Tax lightly",
     "Tax turns people into funds, and slows growth. It comes only while your leader is in the "
     "castle."},
    {"monarch/unit_2", "Gather an army",
     "Select all, and right-click one of your bases: units that meet merge. Off a base they slowly "
     "dwindle."},
    {"icons/attack_base", "Wear a rival down",
     "Send the army at its bases. A leader at home shrinks once it has twice the strength of all "
     "its people."},
    {"monarch/leader", "Take the crown",
     "With about three times its strength, right-click its castle. Kill a leader and its whole "
     "kingdom is yours."},
}};

constexpr std::array<std::array<std::string_view, 2>, 13> controls{{
    {"Click, or drag a box", "Select units; Shift adds"},
    {"Right-click", "The natural order for a tile"},
    {"Click a tile", "A menu of all its orders"},
    {"I,  E,  L", "Select idle, all, or the leader"},
    {"Home", "Recall the leader"},
    {"Space", "Pause; orders still work"},
    {",  and  .", "Slower and faster"},
    {"Right-drag, arrows, edges", "Scroll"},
    {"Wheel,  +  and  −", "Zoom"},
    {"Z", "The whole map"},
    {"1 to 4,  J", "See a leader, or the last event"},
    {"Esc", "Cancel, deselect, or the menu"},
    {"F11", "Full screen"},
}};

void draw_lesson(ui::Canvas& canvas, const Lesson& lesson, ui::Rect row) {
    canvas.sprite({lesson.picture},
                  row.cut_left(64, 12).middle(lesson.picture.starts_with("icons") ? 48 : 64));
    canvas.text(lesson.title, row.cut_top(26), {.size = 19, .face = ui::Face::bold});
    canvas.paragraph(lesson.text, row, {18});
}

void draw_controls(ui::Canvas& canvas, ui::Rect rect) {
    for (int index = 0; index < std::ssize(controls); ++index) {
        ui::Rect row = rect.row(index, controls.size(), 0);
        if (index % 2 == 0) canvas.rounded(row, 5, ui::colors::old_parchment.faded(0.6F));
        row = row.inset(10, 0);
        canvas.text(controls[index][0], row.cut_left(196, 6), {.size = 16, .face = ui::Face::bold});
        canvas.text(controls[index][1], row, {17});
    }
}

}  // namespace

void Help::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::sheet(gui.canvas, 1060, 600);
    ui::heading(gui.canvas, room, "How to play Monarch");
    if (ui::button(gui, "done", ui::Rect::around(room.cut_bottom(44, 14).centre(), 200, 44),
                   {.label = "Close", .key = SDLK_RETURN, .emphasis = ui::Emphasis::primary}) ||
        gui.take_key(SDLK_ESCAPE) || gui.take_key(SDLK_F1)) {
        shell.pop();
    }
    room.cut_top(6);
    draw_controls(gui.canvas, room.cut_right(440, 24));
    for (int index = 0; index < std::ssize(lessons); ++index) {
        draw_lesson(gui.canvas, lessons[index], room.row(index, lessons.size(), 8));
    }
}

}  // namespace regalia::monarch
