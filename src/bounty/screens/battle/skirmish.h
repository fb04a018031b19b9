#pragma once

#include <memory>
#include <vector>

#include "bounty/battle/events.h"
#include "ui/screen.h"

namespace regalia::bounty {

/// Opens the screen on which the player sets up any two armies and fights them.
void open_skirmish_screen(ui::Shell& shell);

/// The screen for a battle that belongs to no adventure, new or from a save.
std::unique_ptr<ui::Screen> skirmish_battle(const battle::Battle& battle,
                                            std::vector<battle::Event> prelude = {});

}  // namespace regalia::bounty
