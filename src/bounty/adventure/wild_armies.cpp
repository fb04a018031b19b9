#include "bounty/adventure/wild_armies.h"

#include <algorithm>

namespace regalia::bounty::adventure {
namespace {

constexpr int least_wild_count = 2;

}  // namespace

Stack roll_stack(const FoeTable& table, int continent, Random& random) {
    const auto& family = table.families[random.below(family_count)];
    const auto& limits = table.limits[continent];
    const int roll = random.between(1, 100);
    const WildTroop& wild = family[std::ranges::lower_bound(limits, roll) - limits.begin()];
    return {wild.troop, std::max(wild.counts[continent], least_wild_count)};
}

Army roll_foe(const FoeTable& table, int continent, Random& random) {
    Army army;
    while (army.size() < foe_stacks) {
        const Stack stack = roll_stack(table, continent, random);
        if (count_of(army, stack.troop) == 0) army.push_back(stack);
    }
    return army;
}

Army roll_garrison(const FoeTable& table, int continent, Random& random) {
    Army army;
    while (!army.full()) army.push_back(roll_stack(table, continent, random));
    return army;
}

}  // namespace regalia::bounty::adventure
