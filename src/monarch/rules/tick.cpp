#include "monarch/rules/tick.h"

#include "monarch/rules/auto_units.h"
#include "monarch/rules/combat.h"
#include "monarch/rules/conquest.h"
#include "monarch/rules/ending.h"
#include "monarch/rules/leader.h"
#include "monarch/rules/monsters.h"
#include "monarch/rules/ordered_units.h"
#include "monarch/rules/planner.h"
#include "monarch/rules/sweep.h"
#include "monarch/rules/upkeep.h"

namespace regalia::monarch {
namespace {

void act(State& state, Unit& unit, Events events) {
    if (!unit.alive()) return lie_dead(state, unit, events);
    if (unit.is_monster()) {
        tread(state, unit);
        return act_as_monster(state, unit, events);
    }

    pay_upkeep(state, unit, events);
    if (!unit.alive()) return;
    if (state.has_fallen(unit.side) && !change_sides(state, unit, events)) return;
    tread(state, unit);

    if (unit.leader) return act_as_leader(state, unit, events);
    if (unit.job.ordered) return act_on_orders(state, unit, events);
    act_on_auto(state, unit, events);
}

void rotate_units(State& state, Events events) {
    const int last = state.acted_slot + actions_per_tick;
    // Free slots are skipped, but looked for afresh each time, since an action may fill one.
    for (int slot = state.acted_slot + 1;; ++slot) {
        slot += state.units.free_slots_from(slot % slot_count);
        if (slot > last) break;
        act(state, state.units[static_cast<UnitId>(slot % slot_count)], events);
    }
    state.acted_slot = last % slot_count;
}

void pass_half_day(State& state, Events events) {
    ++state.tick;
    if (state.tick == std::int64_t{state.day_limit} * ticks_per_day) {
        events.add({.kind = EventKind::time_up, .tile = state.kingdom(player_side).castle});
    }
}

}  // namespace

void tick(State& state, Events events) {
    state.plans_left = plans_per_tick;
    advance_sweep(state, events);
    rotate_units(state, events);
    recount_populations(state);
    pass_half_day(state, events);
    resolve_fallen_kingdoms(state, events);
    judge_ending(state, events);
}

}  // namespace regalia::monarch
