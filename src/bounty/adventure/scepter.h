#pragma once

#include "bounty/adventure/events.h"

// Searching, and the end of the game.

namespace regalia::bounty::adventure {

inline constexpr int long_search_days = 10;
inline constexpr int short_search_days = 1;

/// Once he is caught, every search is short.
inline constexpr int last_villain = villain_count - 1;

inline constexpr int villain_points = 500;
inline constexpr int artifact_points = 250;
inline constexpr int castle_points = 100;

Refusal check_search(const State& state);
void search(State& state, Events events);

void end_game(State& state, Outcome outcome, Events events);

}  // namespace regalia::bounty::adventure
