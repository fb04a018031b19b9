#include "bounty/battle/combat_ai.h"

#include <algorithm>
#include <limits>

#include "bounty/battle/actions.h"

namespace regalia::bounty::battle {
namespace {

// A choice is the least of some ranks, each with the thing that it stands for in its low bits.
constexpr int choice_bits = 5;
constexpr int choice_mask = (1 << choice_bits) - 1;
constexpr int no_choice = std::numeric_limits<int>::max();

constexpr auto distance_table = [] {
    std::array<std::array<std::uint8_t, cell_count>, cell_count> table{};
    for (const Cell from : all_cells) {
        for (const Cell to : all_cells) {
            table[index_of(from)][index_of(to)] =
                static_cast<std::uint8_t>(squared_distance(from, to));
        }
    }
    return table;
}();

/// The neighbours of one cell that are nearer than it to another.
constexpr auto nearer_table = [] {
    std::array<std::array<Cells, cell_count>, cell_count> table{};
    for (const Cell from : all_cells) {
        for (const Cell goal : all_cells) {
            for (const Cell step : neighbours(from)) {
                if (squared_distance(step, goal) >= squared_distance(from, goal)) continue;
                table[index_of(from)][index_of(goal)].add(step);
            }
        }
    }
    return table;
}();

/// Of two as near, the first in reading order.
Cell nearest_of(Cells cells, Cell goal) {
    int best = no_choice;
    for (const Cell cell : cells) {
        const int distance = distance_table[index_of(goal)][index_of(cell)];
        best = std::min(best, distance << choice_bits | index_of(cell));
    }
    return static_cast<Cell>(best & choice_mask);
}

/// The stack with the fewest hit points to a creature; of two alike, the later slot.
UnitId pick_target(const Battle& battle, Units candidates, bool shooters_first) {
    int best = no_choice;
    for (const UnitId candidate : candidates) {
        const Unit& unit = battle[candidate];
        const int rank =
            unit.figures.hit_points + (shooters_first && unit.shots == 0 ? max_hit_points : 0);
        best = std::min(best, rank << choice_bits | (choice_mask - index_of(candidate)));
    }
    return static_cast<UnitId>(choice_mask - (best & choice_mask));
}

/// A stack under control does not go hunting for a friend that is out of control.
UnitId distant_target(const Battle& battle) {
    const UnitId self = battle.acting;
    const Units candidates = battle.out_of_control.has(self)
                                 ? battle.hostile_to(self)
                                 : battle.living_of(opponent_of(side_of(self)));
    return pick_target(battle, candidates, true);
}

/// False if there is no free cell to go to.
bool move_towards(Battle& battle, Cell goal, Events events) {
    const Cell here = battle[battle.acting].cell;
    if (can_fly(battle)) {
        const Cells landings = neighbours(goal) & battle.free_cells();
        if (!landings.empty()) fly(battle, nearest_of(landings, here), events);
        return !landings.empty();
    }
    const Cells steps = nearer_table[index_of(here)][index_of(goal)] & battle.free_cells();
    if (!steps.empty()) walk(battle, nearest_of(steps, goal), events);
    return !steps.empty();
}

}  // namespace

void play_stack(Battle& battle, Events events) {
    const UnitId self = battle.acting;
    Units beside = battle.hostile_beside(self);
    if (beside.empty()) {
        const UnitId target = distant_target(battle);
        if (battle[self].shots > 0) return shoot(battle, target, events);
        if (battle.frozen.has(self)) return wait(battle, events);
        while (beside.empty()) {
            if (!move_towards(battle, battle[target].cell, events)) return wait(battle, events);
            if (battle.acted.has(self)) return;
            beside = battle.hostile_beside(self);
        }
    }
    attack(battle, pick_target(battle, beside, false), events);
}

}  // namespace regalia::bounty::battle
