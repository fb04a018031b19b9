#pragma once

#include <cstdint>

#include "core/bit_set.h"
#include "core/names.h"

namespace regalia::bounty {

/// Two to a continent, in this order.
enum class Artifact : std::uint8_t { ring, articles, shield, anchor, crown, book, amulet, sword };

constexpr auto names_of(Artifact /*unused*/) {
    return name_list("ring", "articles", "shield", "anchor", "crown", "book", "amulet", "sword");
}

inline constexpr int artifact_count = names<Artifact>.size();

using Artifacts = BitSet<Artifact, std::uint8_t>;

}  // namespace regalia::bounty
