#pragma once

#include "bounty/battle/commands.h"

namespace regalia::bounty::battle {

/// Why a spell cannot be cast now, whatever its target.
Refusal check_spell(const Battle& battle, Spell spell);

/// Why a spell cannot be aimed at a cell.
Refusal check_spell_target(const Battle& battle, Spell spell, Cell cell);

/// Whether a spell does anything to a stack. One that does not is still spent.
bool affects(Spell spell, const Unit& unit);

/// The hit points, damage or creatures that a spell gives at the hero's power.
int potency_of(const Battle& battle, Spell spell);

void cast(Battle& battle, const Command& command, Events events);

}  // namespace regalia::bounty::battle
