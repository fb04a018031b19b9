#pragma once

#include <optional>

#include "bounty/adventure/events.h"

// How foes, hostile and friendly, close in and are met.

namespace regalia::bounty::adventure {

/// A foe further off than this, on either axis, stays where it is.
inline constexpr int foe_range = 2;

/// Where the hero stood, and how.
struct Foothold {
    Tile tile;
    Mount mount{};
};

/// The step that brings a foe nearest to `goal`, keeping off `barred`. Empty if it stays.
std::optional<Direction> pursue(const State& state, const Foe& foe, Tile goal,
                                const TileSet& barred = {});

/// Each foe in range makes for the tile that the hero has just left, and may meet him on the way.
void move_foes(State& state, Foothold left, Events events);

void meet_foe(State& state, Tile tile, Foothold retreat, Events events);

void accept_joiners(State& state, Events events);

/// Turns joiners away, or backs away from a foe.
void decline(State& state, Events events);

}  // namespace regalia::bounty::adventure
