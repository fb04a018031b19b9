#include "bounty/adventure/game.h"

namespace regalia::bounty::adventure {

static_assert(Game<Rules> && HasClock<Rules> && TurnBased<Rules>);

Hash Rules::hash(const State& state) {
    return hash_of(state);
}

}  // namespace regalia::bounty::adventure
