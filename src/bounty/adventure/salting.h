#pragma once

#include "bounty/adventure/state.h"

// What differs from one new game to the next.

namespace regalia::bounty::adventure {

/// Huntersville, by the start, always sells Bridge.
inline constexpr int bridge_town = 0x15;

/// The scepter's continent is a roll from 100 to this, over 100, less 1. So the last continent
/// has it once in 301 games.
inline constexpr int scepter_roll_limit = 400;

void hide_scepter(State& state);
void stock_towns(State& state);
void salt_continent(State& state, int continent);
void populate_castles(State& state);

/// The castles of a continent that no villain holds.
std::vector<int> castles_without_villain(const State& state, int continent);

}  // namespace regalia::bounty::adventure
