#pragma once

#include "bounty/adventure/events.h"

// Troops entering and leaving the army.

namespace regalia::bounty::adventure {

/// Why an army cannot take in a stack.
Refusal check_room(const Army& army, Stack stack);

/// Takes a troop's stack out of an army that has one. The later stacks move up.
Stack detach(Army& army, Troop troop);

Refusal check_recruit(const State& state, Stack stack);
void recruit(State& state, Stack stack, Events events);

Refusal check_dismiss(const State& state, Troop troop);

/// Dismissing the last stack is a defeat.
void dismiss(State& state, Troop troop, Events events);

}  // namespace regalia::bounty::adventure
