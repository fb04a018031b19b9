#pragma once

#include <array>
#include <optional>

#include "core/fixed_vector.h"
#include "monarch/rules/tile_set.h"

namespace regalia::monarch {

/// Tiles farther than this count as unreachable.
inline constexpr int max_distance = 495;

/// The steps still to take, the next one last.
using Route = FixedVector<Direction, max_distance>;

/// Whether a step stays on open tiles. A diagonal also needs both tiles that it passes between.
inline bool can_step(const TileSet& open, Tile from, Direction direction) {
    const Tile to = from + direction;
    if (!is_diagonal(direction)) return open.contains(to);
    return open.contains(to) && open.contains({to.x, from.y}) && open.contains({from.x, to.y});
}

/// A goal that a search found, and the number of steps to it.
struct Reached {
    Tile tile;
    int distance = 0;
};

/// The route search: a breadth-first flood that spreads along whole lines of the map at once.
/// It spreads only as far as its questions need, and later questions reuse what it has done.
class Flood {
public:
    Flood(const TileSet& open, Tile start);

    /// The nearest of `goals` within `limit` steps. The lowest tile wins a tie.
    std::optional<Reached> nearest(const TileSet& goals, int limit = max_distance);

    /// The same for targets that need not be open: the last step is straight, into the target.
    std::optional<Reached> nearest_from_beside(const TileSet& targets, int limit = max_distance);

    /// The steps to `tile`, one of the eight neighbours at a time, if it is within `limit`.
    std::optional<Reached> reach(Tile tile, int limit = max_distance);

    /// Every tile that can be reached.
    TileSet everywhere();

    /// A shortest route, which keeps its direction while it can.
    void trace(Reached goal, Route& route) const;

private:
    /// Makes `within_[distance]` known. False if the flood stopped short of that.
    bool spread_to(int distance);

    TileSet open_;
    int known_ = 0;
    bool exhausted_ = false;
    /// The tiles within each number of steps. Those past `known_` are left unset, for speed.
    std::array<TileSet::Masks, max_distance + 1> within_;
};

}  // namespace regalia::monarch
