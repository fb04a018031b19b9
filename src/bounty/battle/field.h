#pragma once

#include <array>
#include <cstdint>

#include "core/bit_set.h"

// The battlefield: x runs right and y down, from the top left.

namespace regalia::bounty::battle {

inline constexpr int columns = 6;
inline constexpr int rows = 5;
inline constexpr int cell_count = columns * rows;

/// Numbered in reading order.
enum class Cell : std::uint8_t {};
using Cells = BitSet<Cell, std::uint32_t>;

inline constexpr Cells all_cells = Cells::from_bits((1U << cell_count) - 1);

constexpr Cell cell_at(int x, int y) {
    return static_cast<Cell>(y * columns + x);
}

constexpr int x_of(Cell cell) {
    return index_of(cell) % columns;
}

constexpr int y_of(Cell cell) {
    return index_of(cell) / columns;
}

constexpr bool is_on_field(Cell cell) {
    return index_of(cell) < cell_count;
}

constexpr Cells column(int x) {
    Cells cells;
    for (int y = 0; y < rows; ++y) cells.add(cell_at(x, y));
    return cells;
}

constexpr int squared_distance(Cell from, Cell to) {
    const int across = x_of(from) - x_of(to);
    const int down = y_of(from) - y_of(to);
    return across * across + down * down;
}

/// `cells` and all that touch them, by a side or a corner.
constexpr Cells spread(Cells cells) {
    constexpr Cells left_edge = column(0);
    constexpr Cells right_edge = column(columns - 1);
    const unsigned wide =
        cells.bits() | (cells - left_edge).bits() >> 1 | (cells - right_edge).bits() << 1;
    return Cells::from_bits(wide | wide >> columns | wide << columns) & all_cells;
}

inline constexpr auto neighbour_table = [] {
    std::array<Cells, cell_count> table{};
    for (const Cell cell : all_cells) table[index_of(cell)] = spread({cell}) - Cells{cell};
    return table;
}();

constexpr Cells neighbours(Cell cell) {
    return neighbour_table[index_of(cell)];
}

inline constexpr Cells siege_walls =
    column(0) | column(columns - 1) | Cells{cell_at(1, 4), cell_at(4, 4)};

}  // namespace regalia::bounty::battle
