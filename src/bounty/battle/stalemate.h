#pragma once

#include "bounty/battle/state.h"

// A battle that plays itself may never end: stacks get stuck behind obstacles, trolls heal, ghosts
// feed on ghosts. So it is called off when neither side's health has reached a new low for some
// rounds. Any order from the player starts the count again, so it never ends a battle fought by
// hand.

namespace regalia::bounty::battle {

inline constexpr int stalemate_rounds = 30;

/// Counts the round that has just ended as idle or not.
void note_progress(Battle& battle);

/// Starts the count again.
void forget_progress(Battle& battle);

/// Whether automatic play is heading for a stalemate, so that a player had better take over.
bool is_stalling(const Battle& battle);

}  // namespace regalia::bounty::battle
