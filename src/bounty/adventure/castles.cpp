#include "bounty/adventure/castles.h"

#include "bounty/adventure/contracts.h"
#include "bounty/adventure/draw.h"
#include "bounty/adventure/recruiting.h"
#include "bounty/adventure/salting.h"
#include "bounty/adventure/towns.h"
#include "bounty/adventure/wild_armies.h"

namespace regalia::bounty::adventure {
namespace {

constexpr std::string_view not_your_castle = "This castle is not yours.";

const Castle& castle_visited(const State& state) {
    return state.castles[state.pending->id];
}

void let_villain_escape(State& state, int villain, int from, Events events) {
    const int continent = state.world().castles[from].place.continent;
    std::vector<int> refuges = castles_without_villain(state, continent);
    std::erase(refuges, from);
    const int id = refuges.empty() ? from : draw_from(refuges, state.random);

    Castle& refuge = state.castles[id];
    const bool was_heros = refuge.holder.owner == Owner::hero;
    refuge.holder = {Owner::villain, villain};
    if (was_heros) refuge.seen = refuge.holder;
    if (refuge.army.empty()) {
        refuge.army = roll_garrison(state.tables().foes, continent, state.random);
    }
    state.contracts.located[villain] = false;
    events.add(VillainEscaped{villain, was_heros ? std::optional(id) : std::nullopt});
}

}  // namespace

Refusal check_besiege(const State& state) {
    if (castle_visited(state).holder.owner == Owner::hero) return "This castle is yours already.";
    if (!state.hero.siege_weapons) return "You need siege weapons. Any town sells them.";
    return std::nullopt;
}

Refusal check_garrison(const State& state, Troop troop) {
    const Castle& castle = castle_visited(state);
    const Stack stack{troop, count_of(state.hero.army, troop)};
    if (castle.holder.owner != Owner::hero) return not_your_castle;
    if (stack.count == 0) return "You have no such troop.";
    if (state.hero.army.size() == 1) return "You cannot leave your last stack.";
    if (const Refusal refusal = check_room(castle.army, stack)) return refusal;
    return check_purse(state, weekly_cost_of(stack, state.tables().troops));
}

void garrison(State& state, Troop troop, Events events) {
    const Stack stack = detach(state.hero.army, troop);
    const auto pay = static_cast<int>(weekly_cost_of(stack, state.tables().troops));
    state.hero.gold -= pay;
    enlist(state.castles[state.pending->id].army, stack);
    events.add(ArmyChanged{ArmyChange::garrisoned, stack, pay});
}

Refusal check_withdraw(const State& state, Troop troop) {
    const Castle& castle = castle_visited(state);
    const Stack stack{troop, count_of(castle.army, troop)};
    if (castle.holder.owner != Owner::hero) return not_your_castle;
    if (stack.count == 0) return "The garrison has no such troop.";
    return check_room(state.hero.army, stack);
}

void withdraw(State& state, Troop troop, Events events) {
    const Stack stack = detach(state.castles[state.pending->id].army, troop);
    enlist(state.hero.army, stack);
    events.add(ArmyChanged{ArmyChange::withdrawn, stack});
}

void take_castle(State& state, int id, Events events) {
    Castle& castle = state.castles[id];
    const std::optional<int> villain = castle.holder.villain;
    castle = {.holder = {Owner::hero}, .seen = Holder{Owner::hero}};
    events.add(CastleTaken{id});
    if (!villain) return;
    if (state.contracts.held == villain) return catch_villain(state, events);
    let_villain_escape(state, *villain, id, events);
}

}  // namespace regalia::bounty::adventure
