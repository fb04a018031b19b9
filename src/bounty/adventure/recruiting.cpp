#include "bounty/adventure/recruiting.h"

#include <algorithm>

#include "bounty/adventure/defeat.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/towns.h"

namespace regalia::bounty::adventure {
namespace {

int most_controlled(const State& state, Troop troop) {
    return state.hero.leadership / state.tables().troops[troop].figures.hit_points;
}

Offer offer_of(const State& state, Troop troop, std::optional<int> stock, int rank) {
    const Hero& hero = state.hero;
    const int held = count_of(hero.army, troop);
    Offer offer{.troop = troop,
                .price = state.tables().troops[troop].cost,
                .stock = stock,
                .rank = rank,
                .can_lead = std::max(most_controlled(state, troop) - held, 0)};
    if (hero.rank < rank || !has_room_for(hero.army, troop)) return offer;
    offer.most =
        std::min({offer.can_lead, stock.value_or(max_stack_count), max_stack_count - held});
    if (offer.price > 0) offer.most = std::min(offer.most, hero.gold / offer.price);
    return offer;
}

StackStatus status_in(const State& state, const Army& army, Stack stack) {
    const TroopTable& troops = state.tables().troops;
    const Figures& figures = troops[stack.troop].figures;
    return {.stack = stack,
            .morale = morale_in(army, stack.troop, troops),
            .out_of_control = is_out_of_control(stack.count, figures, state.hero.leadership),
            .most_controlled = most_controlled(state, stack.troop),
            .hit_points = std::int64_t{stack.count} * figures.hit_points,
            .weekly_cost = weekly_cost_of(stack, troops)};
}

}  // namespace

std::vector<Offer> offers(const State& state) {
    std::vector<Offer> list;
    if (state.awaits(Choice::home)) {
        for (const HomeTroop& sold : state.tables().realm.home_troops) {
            list.push_back(offer_of(state, sold.troop, std::nullopt, sold.rank));
        }
    } else if (state.awaits(Choice::dwelling)) {
        const Site& dwelling = *state.land().site_at(state.pending->tile);
        list.push_back(offer_of(state, dwelling.troop, dwelling.stock, 0));
    }
    return list;
}

std::int64_t price_of(const State& state, Stack stack) {
    return std::int64_t{stack.count} * state.tables().troops[stack.troop].cost;
}

std::vector<StackStatus> army_status(const State& state) {
    std::vector<StackStatus> list;
    for (const Stack& stack : state.hero.army) {
        list.push_back(status_in(state, state.hero.army, stack));
    }
    return list;
}

StackStatus status_after_joining(const State& state, Stack joiners) {
    const Army& army = state.hero.army;
    return status_in(state, army,
                     {joiners.troop, grown(count_of(army, joiners.troop), joiners.count)});
}

Refusal check_room(const Army& army, Stack stack) {
    if (!has_room_for(army, stack.troop)) return "All five slots are taken.";
    if (stack.count > max_stack_count - count_of(army, stack.troop)) {
        return "No stack can be so large.";
    }
    return std::nullopt;
}

Stack detach(Army& army, Troop troop) {
    const Stack* found = std::ranges::find(army, troop, &Stack::troop);
    const Stack stack = *found;
    army.erase(found - army.begin());
    return stack;
}

Refusal check_recruit(const State& state, Stack stack) {
    const std::vector<Offer> list = offers(state);
    if (list.empty()) return "Troops are recruited at the home castle and at dwellings.";
    const auto offer = std::ranges::find(list, stack.troop, &Offer::troop);
    if (offer == list.end()) return "That troop is not recruited here.";
    if (state.hero.rank < offer->rank) return "That troop serves only a higher rank.";
    if (stack.count < 1) return "Recruit at least one.";
    if (const Refusal refusal = check_room(state.hero.army, stack)) return refusal;
    if (offer->stock && stack.count > *offer->stock) return "There are not that many here.";
    if (stack.count > offer->can_lead) return "You do not have the leadership for so many.";
    return check_purse(state, price_of(state, stack));
}

void recruit(State& state, Stack stack, Events events) {
    const auto price = static_cast<int>(price_of(state, stack));
    state.hero.gold -= price;
    enlist(state.hero.army, stack);
    if (state.awaits(Choice::dwelling)) {
        Site& dwelling = *state.land().site_at(state.pending->tile);
        dwelling.stock -= stack.count;
        dwelling.stock_seen = dwelling.stock;
    }
    events.add(ArmyChanged{ArmyChange::recruited, stack, price});
}

Refusal check_dismiss(const State& state, Troop troop) {
    if (count_of(state.hero.army, troop) == 0) return "You have no such troop.";
    return std::nullopt;
}

void dismiss(State& state, Troop troop, Events events) {
    events.add(ArmyChanged{ArmyChange::dismissed, detach(state.hero.army, troop)});
    if (state.hero.army.empty()) suffer_defeat(state, DefeatCause::dismissal, events);
}

}  // namespace regalia::bounty::adventure
