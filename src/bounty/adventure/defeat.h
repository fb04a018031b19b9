#pragma once

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

/// What the king gives a hero who has lost everyone.
inline constexpr Stack consolation_stack{Troop::peasants, 20};

/// Sends the hero home with a few peasants and no siege weapons.
void suffer_defeat(State& state, DefeatCause cause, Events events);

}  // namespace regalia::bounty::adventure
