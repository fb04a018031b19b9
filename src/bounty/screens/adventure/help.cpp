#include "bounty/screens/adventure/help.h"

#include <array>

#include "ui/help_sheet.h"

namespace regalia::bounty::adventure {
namespace {

constexpr std::array<ui::HelpSheet::Lesson, 5> lessons{{
    {"bounty/map/home_castle", "Raise an army",
     "Recruit at the king’s castle and at dwellings. Leadership limits each stack, and wages fall "
     "due each week."},
    {"bounty/map/chest", "Explore",
     "Chests hold gold or leadership, and one on each continent holds the chart to the next. Towns "
     "hire out boats."},
    {"bounty/icons/poster", "Take a contract",
     "Towns give contracts, sell siege weapons, and tell you who holds a castle. Without the "
     "contract a villain escapes."},
    {"bounty/icons/siege", "Catch the villains",
     "Take a villain’s castle for the reward and a piece of the map. After enough of them, the "
     "king promotes you."},
    {"bounty/map/scepter", "Dig up the scepter",
     "Match the puzzle to a place that you have seen, stand on it and dig, before the days run "
     "out."},
}};

constexpr std::array<ui::HelpSheet::Control, 13> controls{{
    {"Click", "Travel there, or into the fog"},
    {"Right-click, Esc", "Stop travelling"},
    {"Arrows, number pad", "Step; two arrows go diagonally"},
    {"Home, End, PgUp, PgDn", "Step diagonally"},
    {"Drag;  wheel,  +  and  −", "Look around; zoom"},
    {"A,  H,  B", "Army, hero, spell book"},
    {"V,  P", "Villains, puzzle"},
    {"M,  J", "Map, journal"},
    {"D,  W", "Dig; wait out the week"},
    {"S,  F", "Sail; fly or land"},
    {"Tab, Enter", "Work any button"},
    {"Esc", "Leave a place, or the menu"},
    {"F11", "Full screen"},
}};

}  // namespace

void open_help(ui::Shell& shell) {
    shell.open<ui::HelpSheet>("How to play Bounty", lessons, controls);
}

}  // namespace regalia::bounty::adventure
