#include "bounty/adventure/end_of_week.h"

#include "bounty/adventure/calendar.h"
#include "bounty/adventure/defeat.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/wild_armies.h"

namespace regalia::bounty::adventure {
namespace {

Troop pick_creature(int week, Random& random) {
    if (week % peasant_week_interval == 0) return Troop::peasants;
    return static_cast<Troop>(random.below(troop_count));
}

void settle(State& state, const Budget& budget) {
    state.hero.gold = budget.gold_after;
    if (budget.boat_withdrawn) state.boat.reset();
    state.hero.army.clear();
    for (const Wage& wage : budget.wages) {
        if (wage.paid) state.hero.army.push_back(wage.stack);
    }
}

/// Returns how many there were.
int turn_ghosts(Army& army) {
    const int ghosts = count_of(army, Troop::ghosts);
    Army turned;
    for (const Stack& stack : army) {
        enlist(turned, {stack.troop == Troop::ghosts ? Troop::peasants : stack.troop, stack.count});
    }
    army = turned;
    return ghosts;
}

int turn_all_ghosts(State& state) {
    int ghosts = turn_ghosts(state.hero.army);
    for (Castle& castle : state.castles) {
        if (castle.holder.owner == Owner::hero) ghosts += turn_ghosts(castle.army);
    }
    return ghosts;
}

void reoccupy_castles(State& state, WeekEnded& week) {
    for (int id = 0; id < castle_count; ++id) {
        Castle& castle = state.castles[id];
        if (castle.holder.owner != Owner::hero || !castle.army.empty()) continue;
        const int continent = state.world().castles[id].place.continent;
        castle.holder = {Owner::monsters};
        castle.seen = castle.holder;
        castle.army = roll_garrison(state.tables().foes, continent, state.random);
        week.castles_lost.push_back(id);
    }
}

void restock_dwellings(State& state, Troop creature) {
    for (Land& land : state.lands) {
        for (Site& site : land.sites) {
            if (site.kind != SiteKind::dwelling || site.troop != creature) continue;
            site.stock = state.tables().troops[creature].max_population;
            if (site.visited) site.stock_seen = site.stock;
        }
    }
}

void grow_enemies(State& state, Troop creature) {
    const auto grow = [&](Army& army) {
        for (Stack& stack : army) {
            if (stack.troop != creature) continue;
            stack.count = grown(stack.count, state.tables().troops[creature].growth);
        }
    };
    for (Castle& castle : state.castles) {
        if (castle.holder.owner != Owner::hero) grow(castle.army);
    }
    for (Land& land : state.lands) {
        for (Foe& foe : land.foes) grow(foe.army);
    }
}

}  // namespace

Budget next_budget(const State& state) {
    const Hero& hero = state.hero;
    Budget budget{.gold_before = hero.gold, .commission = hero.commission};
    int gold = hero.gold;
    gain(gold, hero.commission);
    if (state.boat) {
        const int rent = boat_rent(state);
        budget.boat_withdrawn = gold < rent && hero.mount != Mount::boat;
        if (!budget.boat_withdrawn) budget.boat = std::min(gold, rent);
        gold -= budget.boat;
    }
    for (const Stack& stack : hero.army) {
        const std::int64_t cost = weekly_cost_of(stack, state.tables().troops);
        const bool paid = cost <= gold - budget.army;
        if (paid) budget.army += static_cast<int>(cost);
        budget.wages.push_back({stack, cost, paid});
    }
    budget.gold_after = gold - budget.army;
    return budget;
}

std::int64_t weekly_cost(const State& state) {
    return weekly_cost_of(state.hero.army, state.tables().troops) +
           (state.boat ? boat_rent(state) : 0);
}

void end_week(State& state, Events events) {
    state.hero.leadership = state.hero.base_leadership;
    WeekEnded week{.week = days_passed(state) / days_per_week};
    week.creature = pick_creature(week.week, state.random);
    week.budget = next_budget(state);
    settle(state, week.budget);
    if (week.creature == Troop::peasants) week.ghosts_turned = turn_all_ghosts(state);
    reoccupy_castles(state, week);
    restock_dwellings(state, week.creature);
    grow_enemies(state, week.creature);
    events.add(week);
    if (state.hero.army.empty()) suffer_defeat(state, DefeatCause::desertion, events);
}

}  // namespace regalia::bounty::adventure
