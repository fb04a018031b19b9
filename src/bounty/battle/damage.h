#pragma once

#include <cstdint>
#include <optional>

#include "bounty/army/morale.h"
#include "bounty/battle/events.h"

namespace regalia::bounty::battle {

inline constexpr int halving_percent = 11;

/// All that chance decides about one blow or shot.
struct Roll {
    int damage = 0;  ///< For each creature.
    bool halves = false;
};

/// Rolls to use in place of the battle's own generator, for a forecast.
struct FixedRolls {
    std::optional<Roll> blow;
    std::optional<Roll> answer;
};

/// A blow, and the retaliation if the target has one left.
void fight(Battle& battle, UnitId attacker, UnitId target, Events events,
           const FixedRolls& fixed = {});

/// A shot. It spends ammunition even if the target is immune.
void fire(Battle& battle, UnitId attacker, UnitId target, Events events,
          const FixedRolls& fixed = {});

/// A spell's damage, which no skill, morale or artifact changes.
void blast(Battle& battle, Spell spell, UnitId target, std::int64_t damage, Events events);

/// Always normal for the enemy, and for a stack out of control.
Morale morale_of(const Battle& battle, UnitId unit);

}  // namespace regalia::bounty::battle
