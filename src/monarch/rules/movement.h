#pragma once

#include <cstdint>
#include <vector>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

enum class Push : std::uint8_t { moved, fought, absorbed, held_up };

/// Tries the tile that the unit faces, which must be passable: fight, merge, stop if it is still
/// occupied, attack a base, or move.
Push push_ahead(State& state, Unit& unit, Events events);

/// One action along the unit's route: a turn or a push.
void follow_route(State& state, Unit& unit, Events events);

/// The tiles that a unit has still to walk, from the one that it is on.
std::vector<Tile> route_of(const Unit& unit);

/// The tile on which to stand for a job, if the flood gets there within `limit` steps.
std::optional<Reached> place_to_stand(Flood& flood, const Job& job, int limit = max_distance);

/// Gives the unit a job and a route to it. False, changing nothing, if the flood cannot get there.
bool set_out(Flood& flood, Unit& unit, const Job& job, int limit = max_distance);

/// The same by terrain alone, whatever the danger.
bool set_out_directly(const State& state, Unit& unit, const Job& job);

/// Notes why a player's order is making no progress, and reports a new reason once.
void note_stall(Unit& unit, Stall stall, Events events);

}  // namespace regalia::monarch
