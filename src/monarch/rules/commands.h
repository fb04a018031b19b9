#pragma once

#include <optional>
#include <variant>

#include "core/game.h"
#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

struct SetTax {
    Side side = player_side;
    std::optional<int> rate;  ///< Empty turns automatic tax on.
};

struct GiveOrder {
    UnitId unit{};
    Order order = Order::automatic;
    std::optional<Tile> target;  ///< Empty means where the unit stands.
    bool repeat = true;
    Afterwards afterwards = Afterwards::automatic;
};

struct SetDefaultOrder {
    Side side = player_side;
    DefaultOrder order;
};

/// Pairs the player with a rival, and the other two with each other.
struct ChooseAlly {
    std::optional<Side> partner;
};

using Command = std::variant<SetTax, GiveOrder, SetDefaultOrder, ChooseAlly>;

Refusal check(const State& state, const Command& command);

/// Carries out a command that `check` accepts.
void apply(State& state, const Command& command, Events events = {});

/// Why a tile does not take an order from `side`, whichever unit is given it.
Refusal check_target(const State& state, Side side, Order order, Tile target);

}  // namespace regalia::monarch
