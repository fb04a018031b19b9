#pragma once

#include <cstdint>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int max_tax_rate = 30;

/// A rate is a number of parts in this many.
inline constexpr int tax_divisor = 256;

/// The rate in force: the player's choice, or the seat's automatic rate for its present funds.
int tax_rate_of(const Kingdom& kingdom);

/// What keeps a castle from collecting.
enum class TaxObstacle : std::uint8_t { none, leader_away, gate_impassable, enemy_at_gate };

TaxObstacle tax_obstacle(const State& state, Side side);

/// The bases that have a route to the castle which avoids enemy bases and territory.
TileSet taxed_bases(const State& state, Side side);

/// The sweep's visit to a castle.
void collect_tax(State& state, Side side, Events events);

}  // namespace regalia::monarch
