#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace regalia::monarch {

enum class Side : std::uint8_t { blue, red, gold, violet, monsters };

constexpr auto names_of(Side /*unused*/) {
    return name_list("blue", "red", "gold", "violet", "monsters");
}

inline constexpr int kingdom_count = 4;
inline constexpr int side_count = 5;
inline constexpr std::array kingdom_sides{Side::blue, Side::red, Side::gold, Side::violet};

/// The seat whose alliance, victory and defeat the stage is about.
inline constexpr Side player_side = Side::blue;

/// Sides as bits, to ask about several at once.
using SideBits = std::uint8_t;

constexpr SideBits bit_of(Side side) {
    return static_cast<SideBits>(1U << index_of(side));
}

}  // namespace regalia::monarch
