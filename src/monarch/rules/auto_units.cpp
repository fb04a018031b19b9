#include "monarch/rules/auto_units.h"

#include "monarch/rules/bases.h"
#include "monarch/rules/close_by.h"
#include "monarch/rules/combat.h"
#include "monarch/rules/danger.h"
#include "monarch/rules/hunting.h"
#include "monarch/rules/jobs.h"
#include "monarch/rules/movement.h"
#include "monarch/rules/planner.h"

namespace regalia::monarch {
namespace {

constexpr int min_strength_to_clear_close_by = 100;

bool find_job_close_by(const State& state, Unit& unit) {
    CloseBy close_by(state, unit);
    return close_by.take({Order::seal_cave}) || close_by.take({Order::attack_base}) ||
           close_by.take({Order::build_base}) ||
           (unit.strength >= min_strength_to_clear_close_by && close_by.take({Order::clear})) ||
           (state.kingdom(unit.side).is_computer() && close_by.take({Order::remove_barricade})) ||
           close_by.take_shelter(unit.job);
}

/// False if the unit has no job that it can get on with.
bool carry_on(State& state, Unit& unit, Events events) {
    if (unit.job.purpose == Purpose::occupy) {
        return state.is_enemy(Terrain::castle, unit.side, unit.at);
    }
    if (unit.job.purpose == Purpose::camp) {
        if (!is_camp_site(state, unit.side, unit.at)) return false;
        if (storm_from_camp(state, unit)) return true;
    }
    const Progress progress = work_on_job(state, unit, events);
    if (progress == Progress::finished && !can_add_more(state, unit.job)) unit.drop_job();
    return progress == Progress::working || progress == Progress::finished ||
           progress == Progress::target_occupied;
}

void act_without_route(State& state, Unit& unit, Events events) {
    if (engage_enemy_beside(state, unit, events) || carry_on(state, unit, events)) return;
    unit.drop_job();
    if (try_founding(state, unit, events) || find_job_close_by(state, unit)) return;
    if (state.plans_left <= 0) return;
    --state.plans_left;
    plan(state, unit);
}

}  // namespace

void act_on_auto(State& state, Unit& unit, Events events) {
    const bool flinches =
        state.kingdom(unit.side).is_computer() && is_threatened(state, unit, unit.at);
    if (flinches && sidestep(state, unit)) return follow_route(state, unit, events);

    if (state.is_enemy(Terrain::castle, unit.side, unit.at)) {
        unit.assign({Order::hold, unit.at, Purpose::occupy});
    }
    if (unit.route.empty()) return act_without_route(state, unit, events);

    if (is_met_head_on(state, unit)) sidestep(state, unit);
    follow_route(state, unit, events);
}

}  // namespace regalia::monarch
