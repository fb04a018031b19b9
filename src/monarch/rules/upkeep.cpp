#include "monarch/rules/upkeep.h"

#include "monarch/rules/combat.h"

namespace regalia::monarch {

bool is_sheltered(const State& state, const Unit& unit) {
    const Cell cell = state.board[unit.at];
    return cell.is(Terrain::base, unit.side) || cell.terrain == Terrain::castle;
}

void pay_upkeep(State& state, Unit& unit, Events events) {
    if (unit.leader && state.is_home(unit)) return;

    int& funds = state.kingdom(unit.side).funds;
    if (is_sheltered(state, unit) && funds >= upkeep_of(unit.strength)) {
        funds -= upkeep_of(unit.strength);
        return;
    }
    unit.strength -= attrition_of(unit.strength);
    if (!unit.alive()) kill(state, unit, std::nullopt, events);
}

}  // namespace regalia::monarch
