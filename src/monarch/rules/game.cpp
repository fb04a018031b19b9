#include "monarch/rules/game.h"

namespace regalia::monarch {

static_assert(Game<Rules>);
static_assert(std::is_trivially_copyable_v<State>);

Hash Rules::hash(const State& state) {
    return hash_of(state);
}

}  // namespace regalia::monarch
