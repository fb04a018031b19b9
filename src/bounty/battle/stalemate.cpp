#include "bounty/battle/stalemate.h"

#include <algorithm>

namespace regalia::bounty::battle {
namespace {

// Longer than the slowest stack takes to cross the field.
constexpr int stalling_rounds = 10;

std::int64_t health_of(const Battle& battle, Side side) {
    std::int64_t health = 0;
    for (int slot = 0; slot < army_slots; ++slot) {
        const Unit& unit = battle[unit_in(side, slot)];
        health += unit.count * unit.figures.hit_points - unit.injury;
    }
    return health;
}

}  // namespace

void note_progress(Battle& battle) {
    bool worn_down = false;
    for (const Side side : {Side::hero, Side::enemy}) {
        std::int64_t& lowest = battle.progress.lowest_health[index_of(side)];
        const std::int64_t health = health_of(battle, side);
        worn_down |= health < lowest;
        lowest = std::min(lowest, health);
    }
    battle.progress.idle_rounds = worn_down ? 0 : battle.progress.idle_rounds + 1;
}

void forget_progress(Battle& battle) {
    constexpr std::int64_t unmeasured = std::int64_t{max_leadership} * army_slots + 1;
    battle.progress = {.lowest_health = {unmeasured, unmeasured}};
}

bool is_stalling(const Battle& battle) {
    return battle.progress.idle_rounds >= stalling_rounds;
}

}  // namespace regalia::bounty::battle
