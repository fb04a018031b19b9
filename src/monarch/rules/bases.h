#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int base_cost = 100;
inline constexpr int max_founders = 200;
inline constexpr int passes_to_threshold = 16;

/// A base this full releases a unit even though it has just claimed land.
inline constexpr int crowded_population = 200;

/// What a base gains at each pass: one, and one for each tile of its kingdom's territory round it.
int growth_of(const Board& board, Tile base);

/// The population at which a base claims a tile or releases a unit.
int claim_threshold(const Board& board, Tile base);

/// The sweep's visit to a base.
void grow_base(State& state, Tile base, Events events);

/// Whether `side` may build here: open land that touches no base of its own or its ally's.
bool is_base_site(const State& state, Side side, Tile tile);
TileSet base_sites(const State& state, Side side);

inline bool can_afford_base(const State& state, Side side) {
    return state.kingdom(side).funds >= base_cost;
}

/// Founds a base under the unit if that is legal and can be paid for. A small unit is used up.
bool try_founding(State& state, Unit& unit, Events events);

}  // namespace regalia::monarch
