#include "monarch/rules/merging.h"

#include <tuple>

#include "monarch/rules/combat.h"

namespace regalia::monarch {
namespace {

auto precedence(const Unit& unit) {
    return std::tuple(unit.leader, unit.job.ordered, unit.job.order != Order::merge, unit.strength);
}

}  // namespace

bool merge(State& state, Unit& mover, Unit& other, Events events) {
    const bool mover_stays = precedence(mover) >= precedence(other);
    Unit& kept = mover_stays ? mover : other;
    Unit& absorbed = mover_stays ? other : mover;

    // Reinforcements take up the work of the unit that they were sent to, and its route after
    // the step that they are now taking.
    if (mover_stays && mover.job.order == Order::merge && mover.job.target == other.at &&
        other.route.size() < Route::max_size()) {
        mover.job = other.job;
        mover.route = other.route;
        mover.route.push_back(mover.facing);
    }
    kept.strength += absorbed.strength;
    events.add(event_of(EventKind::merged, absorbed, other.at, index_of(kept.id)));
    remove_unit(state, absorbed, events);
    return mover_stays;
}

}  // namespace regalia::monarch
