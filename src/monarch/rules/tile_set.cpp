#include "monarch/rules/tile_set.h"

namespace regalia::monarch {
namespace {

constexpr TileSet::Mask whole_line = TileSet::bit(map_size) - TileSet::bit(0);

}  // namespace

template <class MaskAt>
TileSet TileSet::from_lines(const MaskAt& mask_at) {
    TileSet result;
    for (int line = first_line; line < end_line; ++line) result.masks_[line] = mask_at(line);
    return result;
}

bool TileSet::empty() const {
    Mask any = 0;
    for (const Mask mask : masks_) any |= mask;
    return any == 0;
}

int TileSet::size() const {
    int count = 0;
    for (const Mask mask : masks_) count += std::popcount(mask);
    return count;
}

std::optional<Tile> TileSet::nth(int rank) const {
    for (int x = 0; x < map_size; ++x) {
        for (Mask mask = line(x); mask != 0; mask &= mask - 1) {
            if (rank-- == 0) return Tile{x, lowest_y(mask)};
        }
    }
    return std::nullopt;
}

TileSet TileSet::beside() const {
    return from_lines([&](int line) {
        const Mask along = masks_[line] << 1 | masks_[line] >> 1;
        return (along | masks_[line - 1] | masks_[line + 1]) & whole_line;
    });
}

TileSet TileSet::widened() const {
    return from_lines([&](int line) {
        const Mask across = masks_[line - 1] | masks_[line] | masks_[line + 1];
        return (across | across << 1 | across >> 1) & whole_line;
    });
}

TileSet TileSet::operator|(const TileSet& other) const {
    return from_lines([&](int line) { return masks_[line] | other.masks_[line]; });
}

TileSet TileSet::operator&(const TileSet& other) const {
    return from_lines([&](int line) { return masks_[line] & other.masks_[line]; });
}

TileSet TileSet::operator-(const TileSet& other) const {
    return from_lines([&](int line) { return masks_[line] & ~other.masks_[line]; });
}

}  // namespace regalia::monarch
