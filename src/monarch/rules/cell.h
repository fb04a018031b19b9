#pragma once

#include <cstdint>
#include <optional>

#include "monarch/rules/side.h"

namespace regalia::monarch {

/// Those from `plain` on can be walked on.
enum class Terrain : std::uint8_t {
    rock,
    water,
    wall,
    broken_bridge,
    barricade,
    plain,
    forest,
    wasteland,
    cave,
    road,
    bridge,
    gate,
    castle,
    base,
    territory,
};

inline constexpr int terrain_count = index_of(Terrain::territory) + 1;

constexpr bool is_walkable(Terrain terrain) {
    return terrain >= Terrain::plain;
}

/// Land that has to be cleared before it can be used.
constexpr bool is_wild(Terrain terrain) {
    return terrain == Terrain::forest || terrain == Terrain::wasteland;
}

/// Land that takes a base or a barricade.
constexpr bool is_open_land(Terrain terrain) {
    return terrain == Terrain::plain || terrain == Terrain::territory;
}

inline constexpr int starting_value = 100;
inline constexpr int max_value = 255;

/// Monsters own nothing, so their side stands for no owner.
inline constexpr Side unowned = Side::monsters;

/// What is on a tile.
struct Cell {
    Terrain terrain = Terrain::rock;
    Side owner = unowned;  ///< Of a base, territory or castle centre.
    /// A base's population, a cave's counter, a bridge's or barricade's durability, a broken
    /// bridge's damage, or the work that the ground still takes.
    std::uint8_t value = starting_value;

    bool is(Terrain kind, Side side) const { return terrain == kind && owner == side; }
    bool operator==(const Cell&) const = default;
};

/// A cell's character in the stage legend, and back.
char symbol_of(Cell cell);
std::optional<Cell> cell_for(char symbol);

}  // namespace regalia::monarch
