#pragma once

#include "bounty/adventure/events.h"

// Chests, artifacts, charts and orbs.

namespace regalia::bounty::adventure {

inline constexpr int gold_per_chest_point = 100;
inline constexpr int gold_per_leadership = 50;
inline constexpr int articles_commission = 2000;
inline constexpr int amulet_spell_power = 5;

/// Takes whatever lies on the hero's tile.
void pick_up(State& state, Events events);

/// The two answers to a chest of gold.
void take_gold(State& state, Events events);
void take_leadership(State& state, Events events);

}  // namespace regalia::bounty::adventure
