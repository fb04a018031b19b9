#pragma once

#include "bounty/adventure/events.h"

// What is sold in towns and at the alcove. Each function is for a hero who is visiting there.

namespace regalia::bounty::adventure {

/// Having exactly the price is enough.
Refusal check_purse(const State& state, std::int64_t price);

Refusal check_hire_boat(const State& state);
void hire_boat(State& state, Events events);

Refusal check_cancel_boat(const State& state);
void cancel_boat(State& state, Events events);

void ask_report(State& state, Events events);

Refusal check_buy_spell(const State& state);
void buy_spell(State& state, Events events);

Refusal check_buy_siege_weapons(const State& state);
void buy_siege_weapons(State& state, Events events);

Refusal check_learn_magic(const State& state);
void learn_magic(State& state, Events events);

}  // namespace regalia::bounty::adventure
