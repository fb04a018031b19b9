#pragma once

#include <cstdint>

#include "bounty/adventure/state.h"

namespace regalia::bounty::adventure {

struct Setup {
    std::uint64_t seed = 1;
    HeroClass hero_class = HeroClass::knight;
    Difficulty difficulty = Difficulty::normal;
    Options options;
};

/// Makes the hero and salts the world.
State new_game(const SharedContent& content, const Setup& setup);

}  // namespace regalia::bounty::adventure
