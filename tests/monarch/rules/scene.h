#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "monarch/rules/game.h"
#include "monarch/rules/setup.h"

namespace regalia::monarch {

using enum Side;
using enum Direction;
using testing::ElementsAre;
using testing::IsEmpty;

using Rows = std::vector<std::string>;

std::ostream& operator<<(std::ostream& out, Tile tile);

/// A stage of rock with `rows` drawn from (1, 1). Castles that they lack are walled off far away.
Stage stage_of(const Rows& rows);

/// The strength that one action's attrition brings down to `strength`.
int before_attrition(int strength);

/// A game in which nothing happens but what a test sets up. Every seat is human, the gates are
/// empty, and 1,000 people out of reach keep each leader from splitting, healing or collapsing.
/// Leaders act first, then units in the order they were added; none sits out the first 40 ticks.
struct Scene {
    explicit Scene(const Rows& rows);

    /// New units: on standby; on auto; on standby on a base of 1, safe from attrition.
    Unit& add(Side side, Tile tile, int strength, Direction facing = east);
    Unit& add_auto(Side side, Tile tile, int strength, Direction facing = east);
    Unit& house(Side side, Tile tile, int strength, Direction facing = east);

    /// Takes every free slot with a unit that is out of reach.
    void fill_slots();

    /// Leaves a kingdom this many people out of reach, in place of its 1,000.
    void set_reserve(Side side, int people);

    void make_computer(Side side) { state.kingdom(side).seat = Seat::computer; }

    /// Has the next planner's roll of 0 to 99 come up as given.
    void rig_roll(int roll);

    /// Applies a command, and fails the test if it is refused.
    void play(const Command& command);

    /// An order for one target, and standby afterwards.
    void order(const Unit& unit, Order order, Tile target);

    void run(int ticks = 1);

    /// These return the ticks that it took, and fail the test after 1,000.
    int run_until(const std::function<bool()>& done);
    int run_until(EventKind kind);

    /// Runs until the sweep has visited a tile so many more times.
    void pass(Tile tile, int times = 1);

    Unit& leader(Side side) { return state.units[state.kingdom(side).leader]; }
    int& funds(Side side = blue) { return state.kingdom(side).funds; }
    int value(Tile tile) const { return state.board[tile].value; }
    void set_value(Tile tile, int value) { state.board.set_value(tile, value); }
    char symbol(Tile tile) const { return symbol_of(state.board[tile]); }
    bool exists(const Unit& unit) const { return state.units.has(unit.id); }

    /// The tiles that the rows were drawn on, as they are now.
    Rows map() const;

    /// The amounts of the events of one kind so far: all of them, or those at one tile.
    std::vector<int> amounts(EventKind kind, std::optional<Tile> tile = std::nullopt) const;

    State state;
    std::vector<Event> events;
    Rows drawn;
};

}  // namespace regalia::monarch
