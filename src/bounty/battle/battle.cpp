#include "bounty/battle/battle.h"

#include <type_traits>

namespace regalia::bounty::battle {

static_assert(Game<Rules> && TurnBased<Rules> && !HasClock<Rules>);
static_assert(std::is_trivially_copyable_v<Battle>);

Refusal Rules::check(const Battle& battle, const Command& command) {
    return battle::check(battle, command);
}

// Flattened, so that the compiler sees the size of every field and copies them in runs.
[[gnu::flatten]] Hash Rules::hash(const Battle& battle) {
    return hash_of(battle);
}

}  // namespace regalia::bounty::battle
