#pragma once

#include <cstdint>
#include <vector>

#include "bounty/adventure/events.h"
#include "bounty/battle/commands.h"
#include "core/game.h"

namespace regalia::bounty::adventure {

/// Each comment names the fields of a Command that the action reads.
enum class Action : std::uint8_t {
    // On the open map. All but `dismiss` end a visit.
    move,  ///< `direction`.
    end_week,
    search,
    sail,  ///< `target` is a continent.
    take_off,
    land,
    cast,     ///< `spell`; Bridge reads `direction`, and a gate spell `target`, a castle or town.
    dismiss,  ///< `troop`.

    // On a visit.
    leave,
    take_contract,
    hire_boat,
    cancel_boat,
    ask_report,
    buy_spell,
    buy_siege_weapons,
    recruit,  ///< `troop`, `count`; at home or at a dwelling.
    audience,
    learn_magic,
    besiege,
    garrison,  ///< `troop`.
    withdraw,  ///< `troop`.

    // At a chest, a foe or joiners. `decline` answers either of the last two.
    take_gold,
    take_leadership,
    fight,
    accept,
    decline,

    battle,  ///< `order`.
};

constexpr auto names_of(Action /*unused*/) {
    return name_list("move", "end_week", "search", "sail", "take_off", "land", "cast", "dismiss",
                     "leave", "take_contract", "hire_boat", "cancel_boat", "ask_report",
                     "buy_spell", "buy_siege_weapons", "recruit", "audience", "learn_magic",
                     "besiege", "garrison", "withdraw", "take_gold", "take_leadership", "fight",
                     "accept", "decline", "battle");
}

struct Command {
    Action action = Action::end_week;
    Direction direction{};
    Troop troop{};
    int count = 0;
    Spell spell{};
    int target = 0;
    battle::Command order;

    bool operator==(const Command&) const = default;
};

constexpr Command step(Direction direction) {
    return {.action = Action::move, .direction = direction};
}

constexpr Command in_battle(battle::Command order) {
    return {.action = Action::battle, .order = order};
}

Refusal check(const State& state, const Command& command);

/// Carries out a command that `check` accepts.
void apply(State& state, const Command& command, Events events = {});

/// Every command that `check` accepts, but `recruit` only for the most that can be had.
std::vector<Command> legal_commands(const State& state);

/// Why an adventure spell cannot be cast now, whatever its direction or target.
Refusal check_spell(const State& state, Spell spell);

}  // namespace regalia::bounty::adventure
