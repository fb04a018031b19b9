#pragma once

#include "monarch/rules/state.h"

namespace regalia::monarch {

/// Only units over this strength hunt leaders.
inline constexpr int march_strength = 1'000;

/// Sends a computer's unit against the nearest enemy leader. False if it leaves that one alone.
bool hunt_leader(const State& state, Unit& unit);

/// Whether a tile is just outside the gate of an enemy's castle.
bool is_camp_site(const State& state, Side side, Tile tile);

/// Sends a unit from its camp site into the castle, once it is strong enough.
bool storm_from_camp(const State& state, Unit& unit);

}  // namespace regalia::monarch
