#include "bounty/battle/routes.h"

#include "bounty/battle/actions.h"

namespace regalia::bounty::battle {
namespace {

/// `start`, and the free cells within so many steps of it.
Cells within_steps(const Battle& battle, Cell start, int steps) {
    Cells reached{start};
    for (int step = 0; step < steps; ++step) {
        reached = reached | (spread(reached) & battle.free_cells());
    }
    return reached;
}

Cells within_moves(const Battle& battle, int moves) {
    const Cell here = battle[battle.acting].cell;
    return can_fly(battle) ? battle.free_cells() | Cells{here} : within_steps(battle, here, moves);
}

/// Of the steps that begin a shortest way, the one that looks most direct.
Cell step_towards(const Battle& battle, Cell from, Cell goal) {
    Cells steps;
    for (int left = 0; steps.empty(); ++left) {
        steps = within_steps(battle, goal, left) & neighbours(from);
    }
    Cell best = steps.first();
    for (const Cell step : steps) {
        if (squared_distance(step, goal) < squared_distance(best, goal)) best = step;
    }
    return best;
}

}  // namespace

Cells reachable_cells(const Battle& battle) {
    if (battle.ending) return {};
    return within_moves(battle, battle[battle.acting].moves) & battle.free_cells();
}

Cells striking_cells(const Battle& battle, UnitId target) {
    if (battle.ending || !battle.hostile_to(battle.acting).has(target)) return {};
    return within_moves(battle, battle[battle.acting].moves - 1) & neighbours(battle[target].cell);
}

std::vector<Command> route_to(const Battle& battle, Cell goal) {
    if (!reachable_cells(battle).has(goal)) return {};
    if (can_fly(battle)) return {{Action::fly, goal}};
    std::vector<Command> route;
    for (Cell at = battle[battle.acting].cell; at != goal;) {
        at = step_towards(battle, at, goal);
        route.push_back({Action::walk, at});
    }
    return route;
}

}  // namespace regalia::bounty::battle
