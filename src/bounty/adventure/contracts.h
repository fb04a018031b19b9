#pragma once

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

Refusal check_contract(const State& state);
void take_contract(State& state, Events events);

/// Pays for the villain of the contract held, and puts the next one on offer.
void catch_villain(State& state, Events events);

/// The castle of a villain who is at large.
std::optional<int> castle_of(const State& state, int villain);

}  // namespace regalia::bounty::adventure
