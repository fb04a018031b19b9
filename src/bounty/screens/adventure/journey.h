#pragma once

#include <optional>

#include "bounty/adventure/travel.h"
#include "bounty/screens/adventure/quest.h"

// Walking: to a tile that was clicked, or by the keys.

namespace regalia::bounty::adventure {

/// The way to a known tile, or as far toward one in the fog as is known.
std::optional<Route> route_toward(const State& state, Tile goal);

/// Sets the hero travelling, or says why he cannot.
void travel_to(Quest& quest, Tile goal);

/// Takes the next step of the journey, and stops on coming within sight of anything new.
void travel_on(Quest& quest);

/// Turns the arrows, the number pad and the four keys above the arrows into steps.
class StepKeys {
public:
    void follow(ui::Gui& gui, Quest& quest);

private:
    Tile struck_;  ///< The sum of the keys struck since the last step.
    float seconds_since_struck_ = 0;
    bool repeating_ = false;
};

}  // namespace regalia::bounty::adventure
