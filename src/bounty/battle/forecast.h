#pragma once

#include <cstdint>
#include <optional>

#include "bounty/battle/commands.h"

// What an order may do, found by running the real rules on a copy with the best and worst rolls.

namespace regalia::bounty::battle {

struct Span {
    std::int64_t low = 0;
    std::int64_t high = 0;

    bool operator==(const Span&) const = default;
};

/// What one stack suffers.
struct Harm {
    Span damage;
    Span kills;
    std::optional<Span> kills_if_halved;
};

struct Forecast {
    std::optional<Harm> target;       ///< Empty if a spell does no damage.
    std::optional<Harm> retaliation;  ///< Empty if there is none.
    bool unharmed = false;            ///< The target ignores the shot or spell.
    int gained = 0;                   ///< Creatures cloned or raised.
    bool loses_control = false;       ///< The clones would be too many to lead.
};

/// The acting stack's blow, wherever it strikes from, or its shot.
Forecast forecast_attack(const Battle& battle, UnitId target);
Forecast forecast_shot(const Battle& battle, UnitId target);

/// `check_spell_target` must accept the stack.
Forecast forecast_spell(const Battle& battle, Spell spell, UnitId target);

}  // namespace regalia::bounty::battle
