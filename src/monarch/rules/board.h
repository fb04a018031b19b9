#pragma once

#include <array>
#include <string>

#include "monarch/rules/cell.h"
#include "monarch/rules/tile_set.h"

namespace regalia::monarch {

/// The map, with the sets and sums that the rules ask for kept up to date as it changes.
class Board {
public:
    /// Rows from north to south.
    struct Stored {
        std::array<std::string, map_size> map;
        std::array<std::array<std::uint8_t, map_size>, map_size> values{};

        static void fields(auto& self, auto&& field) {
            field("map", self.map);
            field("values", self.values);
        }
    };

    /// All rock.
    Board();

    Stored stored() const;
    static Board from_stored(const Stored& stored);

    const Cell& operator[](Tile tile) const { return cells_[tile]; }
    void set(Tile tile, Terrain terrain, int value = starting_value, Side owner = unowned);
    void set_value(Tile tile, int value);

    const TileSet& all(Terrain terrain) const { return by_terrain_[index_of(terrain)]; }

    /// A kingdom's bases, territory and castle centre.
    const TileSet& owned_by(Side side) const { return by_owner_[index_of(side)]; }
    TileSet bases_of(Side side) const { return all(Terrain::base) & owned_by(side); }
    int base_population(Side side) const { return base_population_[index_of(side)]; }

    /// The tiles that routes may use: walkable, and within the outermost ring.
    const TileSet& passable() const { return passable_; }

    bool operator==(const Board&) const = default;

private:
    Grid<Cell> cells_;
    std::array<TileSet, terrain_count> by_terrain_;
    std::array<TileSet, side_count> by_owner_;
    TileSet passable_;
    std::array<int, side_count> base_population_{};
};

}  // namespace regalia::monarch
