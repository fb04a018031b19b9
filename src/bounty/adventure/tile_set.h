#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bounty/adventure/place.h"

namespace regalia::bounty::adventure {

/// Some tiles of one continent, a word to a row.
class TileSet {
public:
    TileSet() = default;
    explicit TileSet(Tile tile) { insert(tile); }

    bool contains(Tile tile) const { return on_map(tile) && (rows_[tile.y] >> tile.x & 1) != 0; }

    /// These two ignore a tile that is off the map.
    void insert(Tile tile);
    void erase(Tile tile);

    bool empty() const { return *this == TileSet(); }

    /// Row by row from the south, and from the west within a row.
    std::vector<Tile> tiles() const;

    /// These tiles and their eight neighbours.
    TileSet widened() const;

    /// All of `open` that can be walked to from those of these tiles that lie in it.
    TileSet spread_over(const TileSet& open) const;

    TileSet operator|(const TileSet& other) const;
    TileSet operator&(const TileSet& other) const;
    TileSet operator-(const TileSet& other) const;
    bool operator==(const TileSet&) const = default;

    static void fields(auto& self, auto&& field) { field("rows", self.rows_); }

private:
    std::array<std::uint64_t, map_size> rows_{};
};

}  // namespace regalia::bounty::adventure
