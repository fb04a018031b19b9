#pragma once

#include "bounty/adventure/events.h"

// The `real_time` option: a fixed clock moves the hero, the foes and the days.

namespace regalia::bounty::adventure {

inline constexpr int ticks_per_second = 30;

/// The hero crosses a tile in this time, and a day lasts 40 times as long, walking or not.
inline constexpr int ticks_per_step = 8;
inline constexpr int ticks_per_foe_step = 12;

/// A foe that the hero has declined to fight stands still this long.
inline constexpr int foe_rest_ticks = 2 * ticks_per_second;

inline constexpr int tile_fractions = 24;

/// Why time cannot pass by itself in this game.
Refusal check_tick(const State& state);

/// Does nothing while a choice is pending, or once the game is over.
void tick(State& state, Events events = {});

/// A position in `tile_fractions` of a tile. It is whole tiles unless a stride is under way.
struct Position {
    int x = 0;
    int y = 0;

    bool operator==(const Position&) const = default;

    static void fields(auto& self, auto&& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

Position position_of(const Hero& hero);
Position position_of(const Foe& foe);

}  // namespace regalia::bounty::adventure
