#pragma once

#include "bounty/battle/events.h"

// What the acting stack can do, whoever chose it. None of these checks that it may.

namespace regalia::bounty::battle {

void walk(Battle& battle, Cell cell, Events events);
void fly(Battle& battle, Cell cell, Events events);
void attack(Battle& battle, UnitId target, Events events);
void shoot(Battle& battle, UnitId target, Events events);
void pass(Battle& battle, Events events);

/// Sends the stack to the back of its side's queue. A second wait is a pass.
void wait(Battle& battle, Events events);

/// Puts any stack on a free cell, and reports it as `how`.
void relocate(Battle& battle, UnitId unit, Cell cell, EventKind how, Events events);

bool can_fly(const Battle& battle);

void end_battle(Battle& battle, Ending ending, Events events);

/// Ends the battle if a side has no stack left. If neither has, the hero has lost.
void end_if_decided(Battle& battle, Events events);

}  // namespace regalia::bounty::battle
