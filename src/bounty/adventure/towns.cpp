#include "bounty/adventure/towns.h"

#include <algorithm>

#include "bounty/adventure/queries.h"

namespace regalia::bounty::adventure {
namespace {

void pay_for(State& state, const Bought& purchase, Events events) {
    state.hero.gold -= purchase.price;
    events.add(purchase);
}

Spell spell_on_sale(const State& state) {
    return state.towns[state.pending->id].spell;
}

}  // namespace

int boat_rent(const State& state) {
    const Prices& prices = state.tables().realm.prices;
    return state.hero.artifacts.has(Artifact::anchor) ? prices.boat_with_anchor : prices.boat;
}

int room_for_spells(const State& state) {
    return std::max(state.hero.max_spells - state.hero.spells.total(), 0);
}

RoughSize rough_size(int count) {
    const auto* above =
        std::upper_bound(rough_size_floors.begin() + 1, rough_size_floors.end(), count);
    return static_cast<RoughSize>(above - rough_size_floors.begin() - 1);
}

RoughArmy rough_sizes(const Army& army) {
    RoughArmy rough;
    for (const Stack& stack : army) rough.push_back({stack.troop, rough_size(stack.count)});
    return rough;
}

Report report_of(const State& state, int town) {
    const Castle& castle = state.castles[town];
    return {castle.holder, rough_sizes(castle.army), state.calendar.days_left};
}

Refusal check_purse(const State& state, std::int64_t price) {
    if (state.hero.gold < price) return "You do not have enough gold.";
    return std::nullopt;
}

Refusal check_hire_boat(const State& state) {
    if (state.boat) return "You have a boat already.";
    return check_purse(state, boat_rent(state));
}

void hire_boat(State& state, Events events) {
    state.boat = state.here(state.world().towns[state.pending->id].boat);
    pay_for(state, {Ware::boat, boat_rent(state)}, events);
}

Refusal check_cancel_boat(const State& state) {
    if (!state.boat) return "You have no boat.";
    if (state.hero.mount == Mount::boat) return "Go ashore before you give up the boat.";
    return std::nullopt;
}

void cancel_boat(State& state, Events events) {
    events.add(BoatCancelled{*state.boat});
    state.boat.reset();
}

void ask_report(State& state, Events events) {
    const int town = state.pending->id;
    state.towns[town].report = report_of(state, town);
    events.add(ReportGiven{town, *state.towns[town].report});
}

Refusal check_buy_spell(const State& state) {
    const Spell spell = spell_on_sale(state);
    if (room_for_spells(state) == 0 || state.hero.spells[spell] == max_charges) {
        return "Your spell book is full.";
    }
    return check_purse(state, state.tables().spells[spell].price);
}

void buy_spell(State& state, Events events) {
    const Spell spell = spell_on_sale(state);
    ++state.hero.spells[spell];
    pay_for(state, {Ware::spell, state.tables().spells[spell].price, spell}, events);
}

Refusal check_buy_siege_weapons(const State& state) {
    if (state.hero.siege_weapons) return "You have siege weapons already.";
    return check_purse(state, state.tables().realm.prices.siege_weapons);
}

void buy_siege_weapons(State& state, Events events) {
    state.hero.siege_weapons = true;
    pay_for(state, {Ware::siege_weapons, state.tables().realm.prices.siege_weapons}, events);
}

Refusal check_learn_magic(const State& state) {
    return check_purse(state, state.tables().realm.prices.magic);
}

void learn_magic(State& state, Events events) {
    state.hero.knows_magic = true;
    state.pending.reset();
    pay_for(state, {Ware::magic, state.tables().realm.prices.magic}, events);
}

}  // namespace regalia::bounty::adventure
