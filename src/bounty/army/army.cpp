#include "bounty/army/army.h"

#include "core/expect.h"

namespace regalia::bounty {
namespace {

constexpr std::int64_t gold_per_spoils_factor = 5;

}  // namespace

int count_of(const Army& army, Troop troop) {
    int count = 0;
    for (const Stack& stack : army) count += stack.troop == troop ? stack.count : 0;
    return count;
}

bool has_room_for(const Army& army, Troop troop) {
    return !army.full() || count_of(army, troop) > 0;
}

void enlist(Army& army, Stack stack) {
    if (stack.count == 0) return;
    Stack* held = std::ranges::find(army, stack.troop, &Stack::troop);
    if (held == army.end()) {
        army.push_back({stack.troop, grown(0, stack.count)});
    } else {
        held->count = grown(held->count, stack.count);
    }
}

std::int64_t weekly_cost_of(Stack stack, const TroopTable& troops) {
    return std::int64_t{stack.count} * troops[stack.troop].weekly_cost;
}

std::int64_t weekly_cost_of(const Army& army, const TroopTable& troops) {
    std::int64_t cost = 0;
    for (const Stack& stack : army) cost += weekly_cost_of(stack, troops);
    return cost;
}

std::int64_t spoils_of(const Army& army, const TroopTable& troops) {
    std::int64_t gold = 0;
    for (const Stack& stack : army) {
        gold += gold_per_spoils_factor * troops[stack.troop].spoils * stack.count;
    }
    return gold;
}

int leadership_for(const Army& army, const TroopTable& troops) {
    int leadership = 0;
    for (const Stack& stack : army) {
        leadership = std::max(leadership, stack.count * troops[stack.troop].figures.hit_points);
    }
    return leadership;
}

void verify(const Army& army) {
    for (const Stack& stack : army) {
        expect_within(name_of(stack.troop), stack.count, 1, max_stack_count);
    }
}

}  // namespace regalia::bounty
