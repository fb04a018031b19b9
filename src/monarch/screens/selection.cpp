#include "monarch/screens/selection.h"

#include <algorithm>

namespace regalia::monarch {

void Selection::follow(const State& state, const Event& event) {
    if (!event.unit || !ids_.test(index_of(*event.unit))) return;
    switch (event.kind) {
        case EventKind::merged:
            // The leader is left out, or an order meant for the army would empty the castle.
            if (!state.units[static_cast<UnitId>(event.amount)].leader) ids_.set(event.amount);
            return;
        case EventKind::unit_died:
        case EventKind::leader_died:
        case EventKind::unit_gone: ids_.reset(index_of(*event.unit)); return;
        default: return;
    }
}

std::vector<const Unit*> Selection::units(const State& state) const {
    std::vector<const Unit*> chosen;
    for (const Unit& unit : state.units) {
        if (has(unit)) chosen.push_back(&unit);
    }
    std::ranges::stable_sort(chosen, std::greater(), &Unit::strength);
    return chosen;
}

bool is_idle(const Unit& unit) {
    if (unit.leader || !unit.route.empty()) return false;
    return unit.job.order == Order::standby || (!unit.job.ordered && unit.job.order <= Order::hold);
}

}  // namespace regalia::monarch
