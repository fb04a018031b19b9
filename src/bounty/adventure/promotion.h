#pragma once

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

/// Adds what `to` has over `from`, so that the gains from chests and artifacts are kept.
void grant_rank(Hero& hero, const Rank& from, const Rank& to);

/// Grants one rank if it has been earned.
void hold_audience(State& state, Events events);

}  // namespace regalia::bounty::adventure
