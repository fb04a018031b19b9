#pragma once

#include <optional>

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

/// How a traveller stands after stepping onto a tile with nothing to visit, or empty if he cannot.
std::optional<Mount> mount_after_step(Mount mount, Terrain terrain, bool boat_there);

/// What is visited from the next tile by moving toward this one, on foot or by boat.
std::optional<Choice> visit_at(const State& state, Tile tile);

/// Whether a visit can be paid by moving in that direction. Gates face south.
bool can_enter(Choice visit, Direction direction);

Refusal check_move(const State& state, Direction direction);

/// Visits, passes through a telecave, or steps. In real time a step only begins.
void move_hero(State& state, Direction direction, Events events);

/// Puts the hero on the next tile, and deals with time, what lies there, and the foes around.
void finish_step(State& state, Direction direction, Events events);

/// Puts the hero on a tile of his continent. The boat goes with him if he is aboard.
void place_hero(State& state, Tile tile, Mount mount);

/// Sets the hero down far away: aboard after a voyage, else on foot.
void transport(State& state, Place to, Passage by, Events events);

Refusal check_sail(const State& state, int continent);
void sail(State& state, int continent, Events events);

bool can_fly(const State& state);
Refusal check_take_off(const State& state);
Refusal check_landing(const State& state);
void change_mount(State& state, Mount mount, Events events);

}  // namespace regalia::bounty::adventure
