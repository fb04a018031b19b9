#include "monarch/rules/ordered_units.h"

#include "monarch/rules/bases.h"
#include "monarch/rules/close_by.h"
#include "monarch/rules/combat.h"
#include "monarch/rules/jobs.h"
#include "monarch/rules/movement.h"
#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

/// Finds another target for the unit's order: close by, or else the nearest on the map.
bool seek_target(const State& state, Unit& unit) {
    Job job = unit.job;
    job.purpose = Purpose::none;
    if (job.order == Order::clear && unit.strength < min_strength_to_keep_clearing) return false;
    if (CloseBy(state, unit).take(job)) return true;

    Flood flood(state.board.passable(), unit.at);
    const TileSet targets = targets_for(state, unit.side, job.order);
    const std::optional<Reached> next = job.order == Order::remove_barricade
                                            ? flood.nearest_from_beside(targets, range_of(unit))
                                            : flood.nearest(targets, range_of(unit));
    if (!next) return false;
    job.target = next->tile;
    return set_out(flood, unit, job);
}

void end_order(const State& state, Unit& unit) {
    const bool is_errand = unit.job.order == Order::automatic || unit.job.order == Order::merge;
    if (!is_errand && unit.job.afterwards == Afterwards::standby) return unit.stand_by();
    unit.drop_job();
    if (!is_errand) CloseBy(state, unit).take_shelter(unit.job);
}

void leave_target(const State& state, Unit& unit, Events events) {
    if (unit.job.repeat && can_add_more(state, unit.job)) return;
    events.add(event_of(EventKind::job_done, unit, unit.job.target));
    if (unit.job.repeat && finds_next_target(unit.job.order) && seek_target(state, unit)) return;
    end_order(state, unit);
}

/// A base builder without funds waits for them, on a base if one is near, while tax may come.
void await_funds_for_base(const State& state, Unit& unit, Events events) {
    if (tax_rate_of(state.kingdom(unit.side)) == 0) return end_order(state, unit);
    note_stall(unit, Stall::no_funds, events);
    if (CloseBy(state, unit).take_shelter(unit.job)) unit.stall = Stall::no_funds;
}

void return_to_base_site(const State& state, Unit& unit, Events events) {
    if (!can_afford_base(state, unit.side)) return await_funds_for_base(state, unit, events);
    Job job = unit.job;
    job.purpose = Purpose::none;
    if (!set_out_directly(state, unit, job)) end_order(state, unit);
}

}  // namespace

void act_on_orders(State& state, Unit& unit, Events events) {
    if (!unit.route.empty()) return follow_route(state, unit, events);
    if (engage_enemy_beside(state, unit, events) || unit.job.order == Order::standby) return;

    const bool builds_base = unit.job.order == Order::build_base;
    if (builds_base && unit.at != unit.job.target) return return_to_base_site(state, unit, events);

    const Progress progress = work_on_job(state, unit, events);
    if (!unit.alive()) return;
    switch (progress) {
        case Progress::too_weak: return note_stall(unit, Stall::too_weak, events);
        case Progress::target_occupied: return note_stall(unit, Stall::target_occupied, events);
        case Progress::no_funds:
            if (builds_base) return await_funds_for_base(state, unit, events);
            return note_stall(unit, Stall::no_funds, events);
        case Progress::working: unit.stall = Stall::none; return;
        case Progress::finished:
        case Progress::impossible:
            unit.stall = Stall::none;
            return leave_target(state, unit, events);
    }
}

void give_default_order(const State& state, Unit& unit) {
    const DefaultOrder& standing = state.kingdom(unit.side).default_order;
    if (standing.order == Order::automatic) return;
    if (standing.order == Order::standby) return unit.stand_by();
    unit.assign({.order = standing.order,
                 .target = unit.at,
                 .ordered = true,
                 .repeat = standing.repeat,
                 .afterwards = standing.afterwards});
    if (!seek_target(state, unit)) end_order(state, unit);
}

}  // namespace regalia::monarch
