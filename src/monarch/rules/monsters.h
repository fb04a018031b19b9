#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int monster_strength = 200;
inline constexpr int cave_spawn_count = 245;
inline constexpr int cave_count_per_pass = 10;

/// The sweep's visit to a cave.
void count_cave(State& state, Tile cave, Events events);

/// A monster's action, after its treading.
void act_as_monster(State& state, Unit& monster, Events events);

}  // namespace regalia::monarch
