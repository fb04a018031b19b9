#pragma once

#include <array>
#include <cstdint>

#include "bounty/army/army.h"

namespace regalia::bounty {

enum class Morale : std::uint8_t { low, normal, high };

constexpr auto names_of(Morale /*unused*/) {
    return name_list("low", "normal", "high");
}

using MoraleGroups = BitSet<MoraleGroup, std::uint8_t>;

/// For each group, the groups whose company lowers its morale, and those that raise it.
inline constexpr std::array<MoraleGroups, names<MoraleGroup>.size()> disliked_groups{
    {{MoraleGroup::d, MoraleGroup::e}, {MoraleGroup::e}, {MoraleGroup::d, MoraleGroup::e}, {}, {}}};
inline constexpr std::array<MoraleGroups, names<MoraleGroup>.size()> liked_groups{
    {{}, {}, {MoraleGroup::c}, {MoraleGroup::d}, {}}};

/// The morale of a stack of group `rated` among `company`. A stack is always its own company.
constexpr Morale morale_among(MoraleGroup rated, MoraleGroups company) {
    company.add(rated);
    if (!(company & disliked_groups[index_of(rated)]).empty()) return Morale::low;
    return (company - liked_groups[index_of(rated)]).empty() ? Morale::high : Morale::normal;
}

/// The morale that a stack of `troop` has, or would have, in `army`.
inline Morale morale_in(const Army& army, Troop troop, const TroopTable& troops) {
    MoraleGroups company;
    for (const Stack& stack : army) company.add(troops[stack.troop].figures.group);
    return morale_among(troops[troop].figures.group, company);
}

}  // namespace regalia::bounty
