#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bounty/battle/forecast.h"
#include "bounty/screens/battle/fight.h"

namespace regalia::bounty::battle {

/// The cell that the player points at, by mouse or keys.
struct Pointing {
    Cell cell{};
    ui::Point lean;  ///< From the cell's centre, in cells.
};

/// What choosing a cell would do.
struct Intent {
    std::string text;               ///< The order in words, or why there is none.
    std::vector<Command> commands;  ///< Empty if there is none.
    bool picks_passenger = false;   ///< The first half of a Teleport.
    std::optional<Forecast> forecast;

    bool is_possible() const { return picks_passenger || !commands.empty(); }
};

Intent intent_at(const Fight& fight, const Pointing& pointing);

/// The cells at which something can be done.
Cells inviting_cells(const Fight& fight);

/// What the player is to do now.
std::string prompt_for(const Fight& fight);

}  // namespace regalia::bounty::battle
