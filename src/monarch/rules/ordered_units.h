#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int min_strength_to_keep_clearing = 20;

/// The orders that a player's new units can be given.
inline constexpr std::array default_orders{
    Order::automatic,        Order::attack_base, Order::build_base, Order::clear,
    Order::remove_barricade, Order::seal_cave,   Order::standby};

inline bool can_be_default(Order order) {
    return std::ranges::find(default_orders, order) != default_orders.end();
}

/// Whether an order, when it repeats, moves on to the next target of its kind.
constexpr bool finds_next_target(Order order) {
    return order == Order::attack_base || order == Order::build_base || order == Order::clear ||
           order == Order::remove_barricade;
}

/// The action of a unit under a player's order, after its upkeep, change of sides and treading.
void act_on_orders(State& state, Unit& unit, Events events);

/// Starts a new unit on its kingdom's default order.
void give_default_order(const State& state, Unit& unit);

}  // namespace regalia::monarch
