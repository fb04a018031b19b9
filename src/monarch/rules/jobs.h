#pragma once

#include "monarch/rules/works.h"

namespace regalia::monarch {

/// One action of the job of a unit that has no route, whoever chose the job.
Progress work_on_job(State& state, Unit& unit, Events events);

/// Whether more of the same job would still add to a barricade or to a broken bridge's damage.
bool can_add_more(const State& state, const Job& job);

/// Whether a tile is what `side` looks for when it seeks a target for `order`.
bool is_target(const State& state, Side side, Order order, Tile tile);
TileSet targets_for(const State& state, Side side, Order order);

/// How far a unit will walk to a target that it finds for itself: its strength must be at least
/// twice the distance.
inline int range_of(const Unit& unit) {
    return std::min(unit.strength / 2, max_distance);
}

}  // namespace regalia::monarch
