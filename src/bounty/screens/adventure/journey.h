#pragma once

#include <optional>

#include "bounty/adventure/travel.h"
#include "bounty/screens/adventure/quest.h"

// Walking: to a tile that was clicked, or by the keys.

namespace regalia::bounty::adventure {

struct Way : Route {
    bool blind = false;  ///< It ends short of the goal, where more of the fog can be seen.
};

/// The way to a tile, or as far toward it as is known.
std::optional<Way> route_toward(const State& state, Tile goal);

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
