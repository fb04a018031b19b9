#pragma once

#include <optional>
#include <span>
#include <vector>

#include "monarch/rules/commands.h"

// What will happen, found by copying the game and running the real rules.

namespace regalia::monarch {

inline constexpr int forecast_ticks = 600;

/// How an order will turn out for a unit, and for any that it merges into, if the player does
/// nothing more. Times are in ticks from now.
struct Forecast {
    std::vector<Tile> route;  ///< From the unit's tile to where it will stand.
    std::optional<int> arrives_in;
    int arrival_strength = 0;
    std::optional<int> finishes_in;  ///< With its first target.
    std::optional<int> slays_in;     ///< The enemy that stands on the target now.
    std::optional<int> dies_in;
    std::optional<Side> killer;
    std::optional<int> absorbed_in;  ///< By a friend on the way, whose own order prevails.
    int cost = 0;                    ///< Paid for the job by all the units that were given it.
    Stall stall = Stall::none;       ///< The last thing that will hold it up.
};

/// Follows the unit of the first order. `check` must accept them all.
Forecast forecast(const State& state, std::span<const GiveOrder> orders);

struct Release {
    int in_ticks = 0;
    int strength = 0;
};

/// When a base will next release people, or a cave a monster, if no unit interferes.
/// Empty if not within `horizon` ticks.
std::optional<Release> next_release(const State& state, Tile tile, int horizon = 2'000);

}  // namespace regalia::monarch
