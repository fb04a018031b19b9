#pragma once

#include <cstdint>

#include "bounty/battle/setup.h"
#include "core/batch.h"

namespace regalia::bounty {

/// Who plays the hero's side: the rules' own combat AI.
enum class BattleBot : std::uint8_t { classic };

constexpr auto names_of(BattleBot /*unused*/) {
    return name_list("classic");
}

/// Plays a battle to its end.
GameSummary simulate_battle(const battle::Setup& setup, const TroopTable& troops,
                            const SpellTable& spells, BattleBot bot);

}  // namespace regalia::bounty
