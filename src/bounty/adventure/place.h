#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/names.h"

namespace regalia::bounty::adventure {

inline constexpr int map_size = 64;
inline constexpr int continent_count = 4;

/// The straight directions come first, so that they win ties.
enum class Direction : std::uint8_t {
    north,
    east,
    south,
    west,
    north_east,
    south_east,
    south_west,
    north_west,
};

constexpr auto names_of(Direction /*unused*/) {
    return name_list("north", "east", "south", "west", "north_east", "south_east", "south_west",
                     "north_west");
}

inline constexpr std::array all_directions{
    Direction::north,      Direction::east,       Direction::south,      Direction::west,
    Direction::north_east, Direction::south_east, Direction::south_west, Direction::north_west};

constexpr bool is_straight(Direction direction) {
    return direction <= Direction::west;
}

/// Counted east and north from the map's south-west corner.
struct Tile {
    int x = 0;
    int y = 0;

    bool operator==(const Tile&) const = default;

    static void fields(auto& self, auto&& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

constexpr Tile offset_of(Direction direction) {
    constexpr std::array<Tile, 8> offsets{
        {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    return offsets[index_of(direction)];
}

constexpr Tile operator+(Tile tile, Direction direction) {
    return {tile.x + offset_of(direction).x, tile.y + offset_of(direction).y};
}

constexpr bool on_map(Tile tile) {
    return tile.x >= 0 && tile.x < map_size && tile.y >= 0 && tile.y < map_size;
}

/// The steps between two tiles over open ground.
inline int steps_between(Tile from, Tile to) {
    return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

/// A tile of one continent.
struct Place {
    int continent = 0;
    Tile tile;

    bool operator==(const Place&) const = default;

    static void fields(auto& self, auto&& field) {
        field("continent", self.continent);
        Tile::fields(self.tile, field);
    }
};

constexpr bool in_world(Place place) {
    return place.continent >= 0 && place.continent < continent_count && on_map(place.tile);
}

}  // namespace regalia::bounty::adventure
