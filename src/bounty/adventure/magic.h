#pragma once

#include "bounty/adventure/commands.h"

// The seven adventure spells.

namespace regalia::bounty::adventure {

inline constexpr int max_free_steps = 1'000'000'000;

/// Why the hero cannot cast a spell on the open map, whatever its direction or target.
Refusal check_casting(const State& state, Spell spell);

Refusal check_cast(const State& state, const Command& command);
void cast(State& state, const Command& command, Events events);

}  // namespace regalia::bounty::adventure
