#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/names.h"

namespace regalia::monarch {

inline constexpr int map_size = 48;
inline constexpr int tile_count = map_size * map_size;

/// The rules look at most this far from a tile. Grids and sets have a margin as wide, so that
/// looking past the edge of the map needs no test.
inline constexpr int map_margin = 2;

/// Clockwise from north.
enum class Direction : std::uint8_t {
    north,
    north_east,
    east,
    south_east,
    south,
    south_west,
    west,
    north_west
};

constexpr auto names_of(Direction /*unused*/) {
    return name_list("north", "north_east", "east", "south_east", "south", "south_west", "west",
                     "north_west");
}

/// The orders in which the rules try a tile's neighbours.
inline constexpr std::array straight_directions{Direction::west, Direction::east, Direction::north,
                                                Direction::south};
inline constexpr std::array all_directions{
    Direction::west,       Direction::east,       Direction::north,      Direction::south,
    Direction::north_west, Direction::north_east, Direction::south_east, Direction::south_west};

constexpr Direction turned(Direction direction, int eighths_clockwise) {
    return static_cast<Direction>((index_of(direction) + eighths_clockwise) % 8);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 4);
}

constexpr bool is_diagonal(Direction direction) {
    return index_of(direction) % 2 == 1;
}

/// The four straight directions, clockwise, beginning at `facing` or just after it.
constexpr std::array<Direction, 4> clockwise_from(Direction facing) {
    const Direction first = turned(facing, is_diagonal(facing) ? 1 : 0);
    return {first, turned(first, 2), turned(first, 4), turned(first, 6)};
}

/// A place on the map: x grows east and y south.
struct Tile {
    int x = 0;
    int y = 0;

    /// Tiles are numbered down each column, west to east, and compare in that order.
    constexpr auto operator<=>(const Tile&) const = default;

    static void fields(auto& self, auto&& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

inline constexpr std::array<Tile, 8> direction_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Tile operator+(Tile tile, Direction direction) {
    const Tile offset = direction_offsets[index_of(direction)];
    return {tile.x + offset.x, tile.y + offset.y};
}

constexpr bool on_map(Tile tile) {
    return tile.x >= 0 && tile.x < map_size && tile.y >= 0 && tile.y < map_size;
}

/// Whether a tile lies within the outermost ring, on which nobody walks.
constexpr bool inside_ring(Tile tile) {
    return tile.x > 0 && tile.x < map_size - 1 && tile.y > 0 && tile.y < map_size - 1;
}

/// A value for each tile. Just off the map it reads as `T{}`.
template <class T>
class Grid {
public:
    T& operator[](Tile tile) { return items_[offset(tile)]; }
    const T& operator[](Tile tile) const { return items_[offset(tile)]; }
    bool operator==(const Grid&) const = default;

private:
    static constexpr int span = map_size + 2 * map_margin;
    static constexpr int offset(Tile tile) {
        return (tile.x + map_margin) * span + tile.y + map_margin;
    }

    std::array<T, std::size_t{span} * span> items_{};
};

}  // namespace regalia::monarch
