#include "monarch/screens/help.h"

#include <array>

#include "ui/help_sheet.h"

namespace regalia::monarch {
namespace {

constexpr std::array<ui::HelpSheet::Lesson, 5> lessons{{
    {"monarch/base_2", "Let your kingdom grow",
     "Bases claim land and release units. Left on auto, units build, raid and defend by "
     "themselves. Most of them should be."},
    {"icons/coin", "Tax lightly",
     "Tax turns people into funds, and slows growth. It comes only while your leader is in the "
     "castle."},
    {"icons/attack_base", "Starve a rival’s leader",
     "A leader is about as strong as its kingdom has people. Destroy its bases, and it weakens."},
    {"monarch/unit_2", "Gather an army, late",
     "Units that meet merge, and idle ones gather on your bases. Taking busy ones leaves your land "
     "unguarded."},
    {"monarch/leader", "Take the crown",
     "Auto units never attack a castle. Point an army at one: if the forecast says that it wins, "
     "right-click, and the kingdom is yours."},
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
    {"Z", "See everything, and back"},
    {"1 to 4,  J", "See a leader, or the last event"},
    {"Esc", "Cancel, deselect, or the menu"},
    {"F11", "Full screen"},
}};

}  // namespace

void open_help(ui::Shell& shell) {
    shell.open<ui::HelpSheet>("How to play Monarch", lessons, controls);
}

}  // namespace regalia::monarch
