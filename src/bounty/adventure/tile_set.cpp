#include "bounty/adventure/tile_set.h"

#include <bit>

namespace regalia::bounty::adventure {
namespace {

std::uint64_t widened_row(std::uint64_t row) {
    return row | row << 1 | row >> 1;
}

}  // namespace

void TileSet::insert(Tile tile) {
    if (on_map(tile)) rows_[tile.y] |= std::uint64_t{1} << tile.x;
}

void TileSet::erase(Tile tile) {
    if (on_map(tile)) rows_[tile.y] &= ~(std::uint64_t{1} << tile.x);
}

std::vector<Tile> TileSet::tiles() const {
    std::vector<Tile> list;
    for (int y = 0; y < map_size; ++y) {
        for (std::uint64_t row = rows_[y]; row != 0; row &= row - 1) {
            list.push_back({std::countr_zero(row), y});
        }
    }
    return list;
}

TileSet TileSet::widened() const {
    TileSet result;
    for (int y = 0; y < map_size; ++y) {
        const std::uint64_t south = y > 0 ? rows_[y - 1] : 0;
        const std::uint64_t north = y + 1 < map_size ? rows_[y + 1] : 0;
        result.rows_[y] = widened_row(south | rows_[y] | north);
    }
    return result;
}

TileSet TileSet::spread_over(const TileSet& open) const {
    TileSet reached = *this & open;
    bool grew = true;
    const auto spread_row = [&](int y, int from) {
        std::uint64_t row = reached.rows_[y] | (widened_row(reached.rows_[from]) & open.rows_[y]);
        for (std::uint64_t before = 0; row != before; row = widened_row(row) & open.rows_[y]) {
            before = row;
        }
        grew = grew || row != reached.rows_[y];
        reached.rows_[y] = row;
    };
    while (grew) {
        grew = false;
        for (int y = 1; y < map_size; ++y) spread_row(y, y - 1);
        for (int y = map_size - 2; y >= 0; --y) spread_row(y, y + 1);
    }
    return reached;
}

TileSet TileSet::operator|(const TileSet& other) const {
    TileSet result = *this;
    for (int y = 0; y < map_size; ++y) result.rows_[y] |= other.rows_[y];
    return result;
}

TileSet TileSet::operator&(const TileSet& other) const {
    TileSet result = *this;
    for (int y = 0; y < map_size; ++y) result.rows_[y] &= other.rows_[y];
    return result;
}

TileSet TileSet::operator-(const TileSet& other) const {
    TileSet result = *this;
    for (int y = 0; y < map_size; ++y) result.rows_[y] &= ~other.rows_[y];
    return result;
}

}  // namespace regalia::bounty::adventure
