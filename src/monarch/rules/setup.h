#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int starting_leader_strength = 1'000;
inline constexpr int starting_unit_strength = 200;
inline constexpr int max_marker_monsters = 56;

struct StartingUnit {
    Side side = player_side;
    Tile at;
    int strength = 0;
    Order order = Order::automatic;
    Direction facing = Direction::south;
    bool leader = false;
};

/// The ground and forces with which a game begins.
struct Stage {
    std::string name;
    std::string briefing;
    Board board;
    std::array<int, kingdom_count> funds{starting_funds, starting_funds, starting_funds,
                                         starting_funds};
    std::vector<StartingUnit> units;
};

/// Builds a castle's walls and gate round its centre, and adds its leader and first unit.
void raise_castle(Stage& stage, Side side, Tile centre);

/// Gives each base the population that the territory round it calls for.
void populate_bases(Stage& stage);

/// Adds a monster for each of the first markers in tile order.
void place_monsters(Stage& stage, const TileSet& markers);

struct Setup {
    std::uint64_t seed = 1;
    std::array<Seat, kingdom_count> seats{Seat::human, Seat::computer, Seat::computer,
                                          Seat::computer};
    int carried_days = 0;
};

State new_game(const Stage& stage, const Setup& setup);

}  // namespace regalia::monarch
