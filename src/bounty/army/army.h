#pragma once

#include <algorithm>
#include <cstdint>

#include "bounty/army/troop.h"
#include "core/fixed_vector.h"

namespace regalia::bounty {

inline constexpr int army_slots = 5;

/// No stack grows past this, so that no sum over an army overflows.
inline constexpr int max_stack_count = 1'000'000;
inline constexpr int max_leadership = max_stack_count * max_hit_points;

struct Stack {
    Troop troop = Troop::peasants;
    int count = 0;

    bool operator==(const Stack&) const = default;
    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("count", self.count);
    }
};

/// Stacks in slot order, with no gaps.
using Army = FixedVector<Stack, army_slots>;

/// A stack's count after it gains `more`.
constexpr int grown(int count, std::int64_t more) {
    return static_cast<int>(std::min<std::int64_t>(count + more, max_stack_count));
}

constexpr bool is_out_of_control(int count, const Figures& figures, int leadership) {
    return count * figures.hit_points > leadership;
}

int count_of(const Army& army, Troop troop);

/// Whether there is a stack of that troop or a free slot.
bool has_room_for(const Army& army, Troop troop);

/// Adds to the stack of that troop, or else to a new one. There must be room.
void enlist(Army& army, Stack stack);

std::int64_t weekly_cost_of(Stack stack, const TroopTable& troops);
std::int64_t weekly_cost_of(const Army& army, const TroopTable& troops);

/// The gold for beating an army.
std::int64_t spoils_of(const Army& army, const TroopTable& troops);

/// The least leadership that keeps every stack under control.
int leadership_for(const Army& army, const TroopTable& troops);

/// Throws an Error if a stack is empty or too large.
void verify(const Army& army);

}  // namespace regalia::bounty
