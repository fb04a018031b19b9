#pragma once

#include "bounty/adventure/events.h"

namespace regalia::bounty::adventure {

/// One step's worth of time: a free step if there is one, else a fortieth of the day.
void spend_step(State& state, Events events);

/// May end the week, or the game.
void end_day(State& state, Events events);

/// The first of them is what is left of today. Stops if the game ends.
void pass_days(State& state, int days, Events events);

int days_passed(const State& state);

}  // namespace regalia::bounty::adventure
