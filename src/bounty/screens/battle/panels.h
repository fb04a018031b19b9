#pragma once

#include "bounty/screens/battle/fight.h"
#include "ui/gui.h"

namespace regalia::bounty::battle {

/// One stack's figures and statuses.
void show_stack_card(ui::Canvas& canvas, ui::Rect rect, const Battle& battle, UnitId id);

/// The log, newest last. `lines_back` is how far the player has scrolled it.
void show_log(ui::Gui& gui, ui::Rect rect, const Playback& playback, int& lines_back);

void show_orders(ui::Gui& gui, ui::Shell& shell, ui::Rect rect, Fight& fight);
void show_battle_bar(ui::Gui& gui, ui::Shell& shell, ui::Rect rect, Fight& fight);

}  // namespace regalia::bounty::battle
