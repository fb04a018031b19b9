#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "bounty/battle/events.h"
#include "core/game.h"

namespace regalia::bounty::battle {

struct Setup {
    std::uint64_t seed = 1;
    Army army;
    Army enemy;  ///< If it is empty, the battle is won at once.
    Commander hero;
    bool siege = false;
    bool troop_cast = false;  ///< A spell takes the acting stack's action, and has no other limit.
    std::optional<Cells> obstacles;                       ///< Rolled, in the field, if empty.
    std::array<std::optional<Cell>, unit_count> cells{};  ///< By UnitId; else the slot's own.
};

/// Why the stacks cannot stand where a setup puts them. Their usual cells are always accepted.
Refusal check(const Setup& setup);

/// The field before anybody has moved.
Battle deploy(const Setup& setup, const TroopTable& troops, const SpellTable& spells);

/// Deploys, then plays until the hero has a stack to order. That is at once unless stacks are out
/// of control; if all are, the battle may have ended already.
Battle new_battle(const Setup& setup, const TroopTable& troops, const SpellTable& spells,
                  Events events = {});

}  // namespace regalia::bounty::battle
