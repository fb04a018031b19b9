#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bounty/adventure/tables.h"
#include "bounty/adventure/world.h"

namespace regalia::bounty::adventure {

/// The two more are the orb and the chart.
inline constexpr int min_chest_sites =
    buildings_per_continent + artifacts_per_continent + friendly_foes_per_continent + 2;
inline constexpr int max_chest_sites = 200;
inline constexpr int max_foe_sites = 100;
inline constexpr int max_signs = 100;

/// What is wrong with a world, and where, so that its reader can name the line.
struct WorldFault {
    std::string cause;
    std::string_view key;      ///< A key at the top of the world's file.
    std::optional<int> index;  ///< Which town, castle or continent.
    std::optional<int> row;    ///< The y of a row of that continent's map.
    std::optional<int> sign;   ///< Which of that continent's signs.
};

/// The first fault, if any. A world without one can be salted, and all of it can be reached.
std::optional<WorldFault> find_fault(const World& world, const Tables& tables);

}  // namespace regalia::bounty::adventure
