#pragma once

#include <memory>
#include <span>

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The screen for the adventure's battle. `events` are those with which it has just begun, and
/// perhaps ended; there are none for a battle from a save.
std::unique_ptr<ui::Screen> battle_screen_for(Quest& quest, std::span<const Event> events = {});

}  // namespace regalia::bounty::adventure
