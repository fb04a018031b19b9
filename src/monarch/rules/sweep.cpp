#include "monarch/rules/sweep.h"

#include "monarch/rules/bases.h"
#include "monarch/rules/conquest.h"
#include "monarch/rules/monsters.h"
#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

void visit(State& state, Tile tile, Events events) {
    const Cell cell = state.board[tile];
    if (state.has_fallen(cell.owner)) return hand_over(state, tile);
    if (cell.terrain == Terrain::base) return grow_base(state, tile, events);
    if (cell.terrain == Terrain::cave) return count_cave(state, tile, events);
    if (cell.terrain == Terrain::castle) collect_tax(state, cell.owner, events);
}

/// The tiles of one column on which a visit has anything to do.
TileSet::Mask worth_visiting(const State& state, int x) {
    const Board& board = state.board;
    TileSet::Mask tiles = board.all(Terrain::base).line(x) | board.all(Terrain::cave).line(x) |
                          board.all(Terrain::castle).line(x);
    for (const Side side : kingdom_sides) {
        if (state.has_fallen(side)) tiles |= board.owned_by(side).line(x);
    }
    return tiles;
}

}  // namespace

void advance_sweep(State& state, Events events) {
    for (int tiles_left = sweep_tiles_per_tick; tiles_left > 0;) {
        const int first = (state.swept_tile + 1) % tile_count;
        const int x = first / map_size;
        const int top = first % map_size;
        const int run = std::min(tiles_left, map_size - top);

        TileSet::Mask tiles =
            worth_visiting(state, x) & (TileSet::bit(top + run) - TileSet::bit(top));
        for (; tiles != 0; tiles &= tiles - 1) visit(state, {x, TileSet::lowest_y(tiles)}, events);

        state.swept_tile = first + run - 1;
        tiles_left -= run;
    }
}

}  // namespace regalia::monarch
