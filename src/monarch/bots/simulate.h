#pragma once

#include <cstdint>

#include "core/batch.h"
#include "monarch/rules/setup.h"

namespace regalia::monarch {

/// Who plays the player's seat: the rules' own computer player, or a human who gives no orders.
enum class Bot : std::uint8_t { classic, idle };

constexpr auto names_of(Bot /*unused*/) {
    return name_list("classic", "idle");
}

/// Plays a stage against three computer kingdoms until it is won or lost, or the days run out.
GameSummary simulate(const Stage& stage, Bot bot, std::uint64_t seed);

}  // namespace regalia::monarch
