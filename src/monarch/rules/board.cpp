#include "monarch/rules/board.h"

#include <fmt/core.h>

#include <cassert>

#include "core/error.h"

namespace regalia::monarch {

Board::Board() {
    for (int x = 0; x < map_size; ++x) {
        for (int y = 0; y < map_size; ++y) set({x, y}, Terrain::rock);
    }
}

Board::Stored Board::stored() const {
    Stored stored;
    for (int y = 0; y < map_size; ++y) {
        stored.map[y].resize(map_size);
        for (int x = 0; x < map_size; ++x) {
            stored.map[y][x] = symbol_of(cells_[{x, y}]);
            stored.values[y][x] = cells_[{x, y}].value;
        }
    }
    return stored;
}

Board Board::from_stored(const Stored& stored) {
    Board board;
    for (int y = 0; y < map_size; ++y) {
        if (stored.map[y].size() != map_size) {
            throw Error(fmt::format("map row {} is not {} tiles long", y, map_size));
        }
        for (int x = 0; x < map_size; ++x) {
            const std::optional<Cell> cell = cell_for(stored.map[y][x]);
            if (!cell) throw Error(fmt::format("the tile at ({}, {}) is not in the legend", x, y));
            board.set({x, y}, cell->terrain, stored.values[y][x], cell->owner);
        }
    }
    return board;
}

void Board::set(Tile tile, Terrain terrain, int value, Side owner) {
    Cell& cell = cells_[tile];
    set_value(tile, 0);
    by_terrain_[index_of(cell.terrain)].erase(tile);
    by_owner_[index_of(cell.owner)].erase(tile);
    passable_.erase(tile);

    cell.terrain = terrain;
    cell.owner = owner;
    set_value(tile, value);
    by_terrain_[index_of(terrain)].insert(tile);
    if (owner != unowned) by_owner_[index_of(owner)].insert(tile);
    if (is_walkable(terrain) && inside_ring(tile)) passable_.insert(tile);
}

void Board::set_value(Tile tile, int value) {
    assert(value >= 0 && value <= max_value);
    Cell& cell = cells_[tile];
    if (cell.terrain == Terrain::base) base_population_[index_of(cell.owner)] += value - cell.value;
    cell.value = static_cast<std::uint8_t>(value);
}

}  // namespace regalia::monarch
