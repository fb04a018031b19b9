#pragma once

#include <optional>
#include <vector>

#include "monarch/screens/play.h"

// From what the player points at to commands for the selected units.

namespace regalia::monarch {

/// The commands that an order to the selection comes to.
struct GroupOrder {
    Order order = Order::automatic;
    std::vector<GiveOrder> accepted;  ///< Strongest unit first.
    Refusal refusal;                  ///< Why the first of the rest cannot take it.
    int refused = 0;
};

/// The tile that a click means: any part of a castle's walls stands for its centre.
Tile target_at(const State& state, Tile pointed);

/// What a right click on a tile tells the selection to do. There must be a selection.
Order natural_order(const Play& play, Tile target);

/// Whether an order is a walk whose point is to fight whoever is on the target.
bool is_attack(const State& state, Order order, Tile target);

/// Whether an order that the tile accepts has nothing to do there.
bool misses_target(const State& state, Order order, Tile target);

/// Without a target, each unit takes the order where it stands.
GroupOrder group_order(const Play& play, Order order, std::optional<Tile> target);

/// Gives the order, and flashes the reason if any unit refuses it.
void give_order(Play& play, Order order, std::optional<Tile> target);

}  // namespace regalia::monarch
