#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

/// Automatic rates fall by a step for each so many funds.
constexpr int funds_per_tax_step = 256;
constexpr int human_top_rate = 20;
constexpr int computer_top_rate = 28;
constexpr int computer_rate_step = 4;

}  // namespace

int tax_rate_of(const Kingdom& kingdom) {
    const int steps = kingdom.funds / funds_per_tax_step;
    if (kingdom.is_computer()) return std::max(computer_top_rate - computer_rate_step * steps, 0);
    return kingdom.tax_rate.value_or(std::max(human_top_rate - steps, 0));
}

TaxObstacle tax_obstacle(const State& state, Side side) {
    const Unit* leader = state.leader_of(side);
    if (leader == nullptr || !state.is_home(*leader)) return TaxObstacle::leader_away;

    const Tile outside = outside_gate_of(leader->at);
    if (!is_walkable(state.board[outside].terrain)) return TaxObstacle::gate_impassable;
    if (state.is_enemy(Terrain::base, side, outside) ||
        state.is_enemy(Terrain::territory, side, outside)) {
        return TaxObstacle::enemy_at_gate;
    }
    return TaxObstacle::none;
}

TileSet taxed_bases(const State& state, Side side) {
    TileSet open = state.board.passable();
    for (const Side other : kingdom_sides) {
        if (state.are_enemies(side, other)) open = open - state.board.owned_by(other);
    }
    return Flood(open, state.kingdom(side).castle).everywhere() & state.board.bases_of(side);
}

void collect_tax(State& state, Side side, Events events) {
    if (tax_obstacle(state, side) != TaxObstacle::none) return;
    --state.plans_left;

    Kingdom& kingdom = state.kingdom(side);
    const int rate = tax_rate_of(kingdom);
    if (rate == 0) return;

    int raised = 0;
    taxed_bases(state, side).for_each([&](Tile base) {
        const int population = state.board[base].value;
        const int taken = rate * population / tax_divisor;
        state.board.set_value(base, population - taken);
        raised += taken;
    });
    kingdom.funds = std::min(kingdom.funds + raised, max_funds);
    events.add(
        {.kind = EventKind::tax_collected, .side = side, .tile = kingdom.castle, .amount = raised});
}

}  // namespace regalia::monarch
