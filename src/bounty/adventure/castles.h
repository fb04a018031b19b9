#pragma once

#include "bounty/adventure/events.h"

// Each function is for a hero at a castle's gate.

namespace regalia::bounty::adventure {

Refusal check_besiege(const State& state);

Refusal check_garrison(const State& state, Troop troop);
void garrison(State& state, Troop troop, Events events);

Refusal check_withdraw(const State& state, Troop troop);
void withdraw(State& state, Troop troop, Events events);

/// Gives the hero a castle whose garrison he has beaten. Its villain is caught, or escapes.
void take_castle(State& state, int id, Events events);

}  // namespace regalia::bounty::adventure
