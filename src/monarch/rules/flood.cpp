#include "monarch/rules/flood.h"

#include <algorithm>

#include "core/vector_clones.h"

namespace regalia::monarch {
namespace {

using Mask = TileSet::Mask;
using Masks = TileSet::Masks;

Mask slid(Mask mask) {
    return mask << 1 | mask >> 1;
}

/// Writes to `next` the tiles within one step of `reached`. False if that adds none.
REGALIA_VECTOR_CLONES bool spread(const Masks& open, const Masks& reached, Masks& __restrict next) {
    Mask added = 0;
    for (int line = TileSet::first_line; line < TileSet::end_line; ++line) {
        // A diagonal is a step across and a step along, with the other corner open too.
        const Mask from_west = reached[line - 1] & open[line];
        const Mask from_east = reached[line + 1] & open[line];
        const Mask straight = reached[line] | slid(reached[line]) | from_west | from_east;
        const Mask diagonal =
            (slid(from_west) & open[line - 1]) | (slid(from_east) & open[line + 1]);
        next[line] = (straight | diagonal) & open[line];
        added |= next[line] ^ reached[line];
    }
    for (int line = 0; line < map_margin; ++line) {
        next[line] = 0;
        next[TileSet::end_line + line] = 0;
    }
    return added != 0;
}

REGALIA_VECTOR_CLONES bool overlap(const Masks& first, const Masks& second) {
    Mask shared = 0;
    for (int line = TileSet::first_line; line < TileSet::end_line; ++line) {
        shared |= first[line] & second[line];
    }
    return shared != 0;
}

Tile lowest_shared(const Masks& first, const Masks& second) {
    int line = TileSet::first_line;
    while ((first[line] & second[line]) == 0) ++line;
    return {line - TileSet::first_line, TileSet::lowest_y(first[line] & second[line])};
}

}  // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): see `within_`.
Flood::Flood(const TileSet& open, Tile start) : open_(open) {
    open_.insert(start);
    within_[0] = TileSet(start).masks();
}

bool Flood::spread_to(int distance) {
    while (known_ < distance && !exhausted_) {
        exhausted_ =
            known_ == max_distance || !spread(open_.masks(), within_[known_], within_[known_ + 1]);
        if (!exhausted_) ++known_;
    }
    return distance <= known_;
}

std::optional<Reached> Flood::nearest(const TileSet& goals, int limit) {
    if (!overlap(goals.masks(), open_.masks())) return std::nullopt;
    const bool already_reached = overlap(within_[known_], goals.masks());
    for (int distance = already_reached ? 0 : known_ + 1; distance <= limit; ++distance) {
        if (!spread_to(distance)) break;
        if (overlap(within_[distance], goals.masks())) {
            return Reached{lowest_shared(within_[distance], goals.masks()), distance};
        }
    }
    return std::nullopt;
}

std::optional<Reached> Flood::nearest_from_beside(const TileSet& targets, int limit) {
    const std::optional<Reached> stand = nearest(targets.beside(), limit - 1);
    if (!stand) return std::nullopt;
    const TileSet in_reach = TileSet(within_[stand->distance]).beside();
    return Reached{lowest_shared(in_reach.masks(), targets.masks()), stand->distance + 1};
}

std::optional<Reached> Flood::reach(Tile tile, int limit) {
    if (!open_.contains(tile)) return std::nullopt;
    for (int distance = 0; distance <= limit && spread_to(distance); ++distance) {
        if (TileSet::has(within_[distance], tile)) return Reached{tile, distance};
    }
    return std::nullopt;
}

TileSet Flood::everywhere() {
    spread_to(max_distance);
    return TileSet(within_[known_]);
}

void Flood::trace(Reached goal, Route& route) const {
    route.clear();
    Tile tile = goal.tile;
    Direction back = all_directions.front();
    for (int distance = goal.distance; distance > 0; --distance) {
        const auto leads_back = [&](Direction direction) {
            return TileSet::has(within_[distance - 1], tile + direction) &&
                   can_step(open_, tile, direction);
        };
        if (!leads_back(back)) back = *std::ranges::find_if(all_directions, leads_back);
        route.push_back(opposite(back));
        tile = tile + back;
    }
}

}  // namespace regalia::monarch
