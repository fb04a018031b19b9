#pragma once

#include <cstdint>
#include <vector>

#include "bounty/battle/events.h"
#include "core/game.h"

namespace regalia::bounty::battle {

enum class Action : std::uint8_t {
    walk,    ///< One step.
    attack,  ///< An adjacent stack.
    fly,
    shoot,
    cast,
    wait,
    pass,
    automatic,  ///< The combat AI plays the stack until it has acted or waits.
    give_up,
};

constexpr auto names_of(Action /*unused*/) {
    return name_list("walk", "attack", "fly", "shoot", "cast", "wait", "pass", "auto", "give_up");
}

constexpr bool takes_cell(Action action) {
    return action <= Action::cast;
}

/// An order for the acting stack, or a spell.
struct Command {
    Action action = Action::pass;
    Cell cell{};
    Spell spell{};
    Cell destination{};  ///< For Teleport.

    bool operator==(const Command&) const = default;
};

Refusal check(const Battle& battle, const Command& command);

/// Carries out a command that `check` accepts, then plays on until the hero has a stack to order.
void apply(Battle& battle, const Command& command, Events events = {});

/// Every command that `check` accepts.
std::vector<Command> legal_commands(const Battle& battle);

/// Why the acting stack cannot shoot, whatever the target.
Refusal check_shooting(const Battle& battle);

/// Lets the combat AI play both sides to the end, as `automatic` commands would.
void play_out(Battle& battle);

}  // namespace regalia::bounty::battle
