#include "monarch/screens/help.h"

#include <array>

#include "ui/help_sheet.h"

namespace regalia::monarch {
namespace {

constexpr std::array<ui::HelpSheet::Lesson, 5> lessons{{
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

constexpr std::array<ui::HelpSheet::Control, 13> controls{{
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

}  // namespace

void open_help(ui::Shell& shell) {
    shell.open<ui::HelpSheet>("How to play Monarch", lessons, controls);
}

}  // namespace regalia::monarch
