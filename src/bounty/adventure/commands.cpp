#include "bounty/adventure/commands.h"

#include "bounty/adventure/battles.h"
#include "bounty/adventure/calendar.h"
#include "bounty/adventure/castles.h"
#include "bounty/adventure/contracts.h"
#include "bounty/adventure/foes.h"
#include "bounty/adventure/magic.h"
#include "bounty/adventure/movement.h"
#include "bounty/adventure/promotion.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/recruiting.h"
#include "bounty/adventure/scepter.h"
#include "bounty/adventure/towns.h"
#include "bounty/adventure/treasure.h"

namespace regalia::bounty::adventure {
namespace {

constexpr bool is_for_open_map(Action action) {
    return action <= Action::dismiss;
}

Refusal check_awaited(const State& state, Choice choice, std::string_view otherwise) {
    return state.awaits(choice) ? Refusal() : otherwise;
}

Refusal check_free_to_act(const State& state) {
    if (state.awaits(Choice::battle)) return "The battle is not over.";
    if (state.pending && !is_visit(state.pending->kind)) return "You have a choice to make first.";
    if (state.hero.stride) return "You are still on the move.";
    return std::nullopt;
}

/// Why this is not the time or the place for an action.
Refusal check_occasion(const State& state, Action action) {
    if (state.outcome) return "The game is over.";
    if (is_for_open_map(action)) return check_free_to_act(state);
    switch (action) {
        case Action::leave:
            return state.pending && is_visit(state.pending->kind)
                       ? Refusal()
                       : "You are not visiting anywhere.";
        case Action::take_contract:
        case Action::hire_boat:
        case Action::cancel_boat:
        case Action::ask_report:
        case Action::buy_spell:
        case Action::buy_siege_weapons:
            return check_awaited(state, Choice::town, "You are not in a town.");
        case Action::audience:
            return check_awaited(state, Choice::home, "You are not at the home castle.");
        case Action::learn_magic:
            return check_awaited(state, Choice::alcove, "You are not at the alcove.");
        case Action::besiege:
        case Action::garrison:
        case Action::withdraw:
            return check_awaited(state, Choice::castle, "You are not at a castle's gate.");
        case Action::take_gold:
        case Action::take_leadership:
            return check_awaited(state, Choice::chest, "You have no chest of gold open.");
        case Action::fight: return check_awaited(state, Choice::foe, "You have met no foe.");
        case Action::accept:
            return check_awaited(state, Choice::joiners, "Nobody is asking to join you.");
        case Action::decline:
            if (state.awaits(Choice::joiners)) return std::nullopt;
            return check_awaited(state, Choice::foe, "There is nothing to decline.");
        case Action::battle:
            return check_awaited(state, Choice::battle, "You are not in a battle.");
        default: return std::nullopt;  // Recruiting has two places, and checks for itself.
    }
}

void add_casts(std::vector<Command>& list, const State& state, Spell spell) {
    const Command plain{.action = Action::cast, .spell = spell};
    if (spell == Spell::bridge) {
        for (const Direction direction : all_directions) {
            list.emplace_back(plain).direction = direction;
        }
    } else if (spell == Spell::castle_gate || spell == Spell::town_gate) {
        const auto targets = spell == Spell::town_gate ? town_gate_list : castle_gate_list;
        for (const int target : targets(state)) list.emplace_back(plain).target = target;
    } else {
        list.push_back(plain);
    }
}

/// Every form of an action that might be accepted.
void add_candidates(std::vector<Command>& list, const State& state, Action action) {
    const Command plain{.action = action};
    switch (action) {
        case Action::move:
            for (const Direction direction : all_directions) list.push_back(step(direction));
            return;
        case Action::sail:
            for (int id = 0; id < continent_count; ++id) list.emplace_back(plain).target = id;
            return;
        case Action::cast:
            for (int id = combat_spell_count; id < spell_count; ++id) {
                add_casts(list, state, static_cast<Spell>(id));
            }
            return;
        case Action::dismiss:
        case Action::garrison:
            for (const Stack& stack : state.hero.army) list.emplace_back(plain).troop = stack.troop;
            return;
        case Action::withdraw:
            for (const Stack& stack : state.castles[state.pending->id].army) {
                list.emplace_back(plain).troop = stack.troop;
            }
            return;
        case Action::recruit:
            for (const Offer& offer : offers(state)) {
                list.push_back({.action = action, .troop = offer.troop, .count = offer.most});
            }
            return;
        case Action::battle:
            for (const battle::Command& order : battle::legal_commands(*state.battle)) {
                list.push_back(in_battle(order));
            }
            return;
        default: list.push_back(plain);
    }
}

}  // namespace

Refusal check(const State& state, const Command& command) {
    if (const Refusal refusal = check_occasion(state, command.action)) return refusal;
    switch (command.action) {
        case Action::move: return check_move(state, command.direction);
        case Action::search: return check_search(state);
        case Action::sail: return check_sail(state, command.target);
        case Action::take_off: return check_take_off(state);
        case Action::land: return check_landing(state);
        case Action::cast: return check_cast(state, command);
        case Action::dismiss: return check_dismiss(state, command.troop);
        case Action::take_contract: return check_contract(state);
        case Action::hire_boat: return check_hire_boat(state);
        case Action::cancel_boat: return check_cancel_boat(state);
        case Action::buy_spell: return check_buy_spell(state);
        case Action::buy_siege_weapons: return check_buy_siege_weapons(state);
        case Action::recruit: return check_recruit(state, {command.troop, command.count});
        case Action::learn_magic: return check_learn_magic(state);
        case Action::besiege: return check_besiege(state);
        case Action::garrison: return check_garrison(state, command.troop);
        case Action::withdraw: return check_withdraw(state, command.troop);
        case Action::battle: return battle::check(*state.battle, command.order);
        default: return std::nullopt;
    }
}

void apply(State& state, const Command& command, Events events) {
    if (is_for_open_map(command.action) && command.action != Action::dismiss) state.pending.reset();
    switch (command.action) {
        case Action::move: return move_hero(state, command.direction, events);
        case Action::end_week: return pass_days(state, days_to_week_end(state), events);
        case Action::search: return search(state, events);
        case Action::sail: return sail(state, command.target, events);
        case Action::take_off: return change_mount(state, Mount::air, events);
        case Action::land: return change_mount(state, Mount::foot, events);
        case Action::cast: return cast(state, command, events);
        case Action::dismiss: return dismiss(state, command.troop, events);
        case Action::leave: return state.pending.reset();
        case Action::take_contract: return take_contract(state, events);
        case Action::hire_boat: return hire_boat(state, events);
        case Action::cancel_boat: return cancel_boat(state, events);
        case Action::ask_report: return ask_report(state, events);
        case Action::buy_spell: return buy_spell(state, events);
        case Action::buy_siege_weapons: return buy_siege_weapons(state, events);
        case Action::recruit: return recruit(state, {command.troop, command.count}, events);
        case Action::audience: return hold_audience(state, events);
        case Action::learn_magic: return learn_magic(state, events);
        case Action::garrison: return garrison(state, command.troop, events);
        case Action::withdraw: return withdraw(state, command.troop, events);
        case Action::take_gold: return take_gold(state, events);
        case Action::take_leadership: return take_leadership(state, events);
        case Action::besiege:
        case Action::fight: return begin_battle(state, events);
        case Action::accept: return accept_joiners(state, events);
        case Action::decline: return decline(state, events);
        case Action::battle: return give_order(state, command.order, events);
    }
}

std::vector<Command> legal_commands(const State& state) {
    std::vector<Command> list;
    for (std::size_t id = 0; id < names<Action>.size(); ++id) {
        const auto action = static_cast<Action>(id);
        if (!check_occasion(state, action)) add_candidates(list, state, action);
    }
    std::erase_if(list, [&](const Command& command) { return check(state, command).has_value(); });
    return list;
}

Refusal check_spell(const State& state, Spell spell) {
    if (const Refusal refusal = check_occasion(state, Action::cast)) return refusal;
    return check_casting(state, spell);
}

}  // namespace regalia::bounty::adventure
