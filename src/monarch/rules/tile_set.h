#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "monarch/rules/tile.h"

namespace regalia::monarch {

/// A set of tiles as one 64-bit mask for each line of the map. The lines run north to south, as
/// the tiles' numbers do, so the lowest bit of the first mask is the lowest tile.
class TileSet {
public:
    using Mask = std::uint64_t;
    using Masks = std::array<Mask, map_size + 2 * map_margin>;

    /// Where the masks of the map itself begin and end.
    static constexpr int first_line = map_margin;
    static constexpr int end_line = map_size + map_margin;

    static constexpr Mask bit(int y) { return Mask{1} << (y + map_margin); }
    static constexpr int lowest_y(Mask mask) { return std::countr_zero(mask) - map_margin; }
    static constexpr bool has(const Masks& masks, Tile tile) {
        return (masks[tile.x + map_margin] & bit(tile.y)) != 0;
    }

    TileSet() = default;
    explicit TileSet(const Masks& masks) : masks_(masks) {}
    explicit TileSet(Tile tile) { insert(tile); }

    bool contains(Tile tile) const { return has(masks_, tile); }
    void insert(Tile tile) { masks_[tile.x + map_margin] |= bit(tile.y); }
    void erase(Tile tile) { masks_[tile.x + map_margin] &= ~bit(tile.y); }

    const Masks& masks() const { return masks_; }
    Mask line(int x) const { return masks_[x + map_margin]; }

    /// Nine bits: which of a tile and its eight neighbours are in the set.
    unsigned around(Tile tile) const {
        const auto three = [&](int x) { return (line(x) >> (tile.y + map_margin - 1)) & 7U; };
        return static_cast<unsigned>(three(tile.x - 1) | three(tile.x) << 3 |
                                     three(tile.x + 1) << 6);
    }

    bool empty() const;
    int size() const;

    /// The tile that has `rank` lower ones in the set, if there are that many.
    std::optional<Tile> nth(int rank) const;

    /// The tiles directly north, south, east or west of any in the set.
    TileSet beside() const;

    /// The set and all eight neighbours of its tiles.
    TileSet widened() const;

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (int x = 0; x < map_size; ++x) {
            for (Mask mask = line(x); mask != 0; mask &= mask - 1) visit(Tile{x, lowest_y(mask)});
        }
    }

    TileSet operator|(const TileSet& other) const;
    TileSet operator&(const TileSet& other) const;
    TileSet operator-(const TileSet& other) const;
    bool operator==(const TileSet&) const = default;

private:
    /// The set whose mask for each line is `mask_at(line)`.
    template <class MaskAt>
    static TileSet from_lines(const MaskAt& mask_at);

    Masks masks_{};
};

}  // namespace regalia::monarch
