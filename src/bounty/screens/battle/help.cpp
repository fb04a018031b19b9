#include <array>

#include "bounty/screens/battle/dialogs.h"
#include "ui/help_sheet.h"

namespace regalia::bounty::battle {
namespace {

constexpr std::array<ui::HelpSheet::Lesson, 5> battle_lessons{{
    {"bounty/troops/knights", "Strike first",
     "Your stacks act in turn, then the enemy's. Walking up to an enemy needs one move left for "
     "the blow."},
    {"bounty/artifacts/shield", "Draw the retaliation",
     "A stack hits back once a round, at its full size even as it dies. Let a sturdy troop take "
     "that blow."},
    {"bounty/troops/archers", "Guard your shooters",
     "Shots reach anywhere and go unanswered, but not with an enemy alongside. Foes go for "
     "shooters first."},
    {"bounty/icons/spell_book", "Cast every round",
     "One spell a round costs no action. Dragons ignore all magic, even yours."},
    {"bounty/icons/leadership", "Keep control",
     "A stack with more hit points than your leadership fights by itself, against friend and foe."},
}};

constexpr std::array<ui::HelpSheet::Control, 13> battle_controls{{
    {"Point at a stack", "Its figures, and the likely kills"},
    {"Click a lit cell", "Walk or fly there"},
    {"Click an enemy", "Shoot, or go up and strike"},
    {"Click its cell's edge", "Strike from that side"},
    {"Arrows", "Move the cursor"},
    {"T", "Point at the next enemy"},
    {"Enter or Space", "Choose the cell, or skip ahead"},
    {"W,  P", "Wait, pass"},
    {"C, then 1 to 7", "Cast a spell"},
    {"A,  Q", "Auto-fight, quick resolve"},
    {"G", "Give up"},
    {"Right-click", "Cancel aiming or auto-fight"},
    {"Esc", "Cancel, or the menu"},
}};

}  // namespace

void open_battle_help(ui::Shell& shell) {
    shell.open<ui::HelpSheet>("How to fight", battle_lessons, battle_controls);
}

}  // namespace regalia::bounty::battle
