#pragma once

#include <cstdint>

#include "bounty/battle/state.h"

namespace regalia::bounty::battle {

struct Result {
    bool won = false;
    Army army;   ///< The survivors, with their gains, also after giving up.
    Army enemy;  ///< Empty after a victory, and after a defeat in which both sides fell.
    SpellBook spells;
    std::int64_t followers_killed = 0;
    std::int64_t spoils = 0;  ///< 0 unless won.
};

Result result_of(const Battle& battle);

}  // namespace regalia::bounty::battle
