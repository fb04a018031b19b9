#include "monarch/rules/bases.h"

#include "monarch/rules/combat.h"
#include "monarch/rules/ordered_units.h"

namespace regalia::monarch {
namespace {

/// The number of tiles in a `TileSet::around`. Not every x86-64 can count bits by itself.
constexpr auto tiles_in = [] {
    std::array<std::uint8_t, 512> counts{};
    for (unsigned tiles = 0; tiles < counts.size(); ++tiles) {
        counts[tiles] = static_cast<std::uint8_t>(std::popcount(tiles));
    }
    return counts;
}();

/// Takes the first plain neighbour, or else the first that is another kingdom's territory.
bool claim_neighbour(Board& board, Tile base) {
    const Side side = board[base].owner;
    for (const Terrain wanted : {Terrain::plain, Terrain::territory}) {
        if ((board.all(wanted).around(base) & ~board.owned_by(side).around(base)) == 0) continue;
        for (const Direction direction : all_directions) {
            const Cell neighbour = board[base + direction];
            if (neighbour.terrain != wanted || neighbour.owner == side) continue;
            board.set(base + direction, Terrain::territory, starting_value, side);
            return true;
        }
    }
    return false;
}

void release_unit(State& state, Tile base, Events events) {
    const Side side = state.board[base].owner;
    const int population = state.board[base].value;
    Unit* unit = state.units.at(base);
    if (unit == nullptr) {
        if (state.units.full()) return;
        unit = &state.units.add(side, base, population - 1);
        events.add(event_of(EventKind::unit_released, *unit, base, population - 1));
        give_default_order(state, *unit);
    } else {
        if (unit->side != side || !unit->alive()) return;
        unit->strength = std::min(unit->strength + population, max_strength);
        events.add(event_of(EventKind::unit_released, *unit, base, population));
    }
    state.board.set_value(base, 1);
}

}  // namespace

int growth_of(const Board& board, Tile base) {
    const unsigned own = board.owned_by(board[base].owner).around(base);
    return tiles_in[board.all(Terrain::territory).around(base) & own] + 1;
}

int claim_threshold(const Board& board, Tile base) {
    return growth_of(board, base) * passes_to_threshold;
}

void grow_base(State& state, Tile base, Events events) {
    Board& board = state.board;
    const int growth = growth_of(board, base);
    const int population = std::min(board[base].value + growth, max_value);
    board.set_value(base, population);
    if (population < growth * passes_to_threshold) return;

    const bool claimed = claim_neighbour(board, base);
    if (!claimed || population >= crowded_population) release_unit(state, base, events);
}

bool is_base_site(const State& state, Side side, Tile tile) {
    const Board& board = state.board;
    if (!is_open_land(board[tile].terrain)) return false;
    const unsigned friendly =
        board.owned_by(side).around(tile) | board.owned_by(state.ally_of(side)).around(tile);
    return (board.all(Terrain::base).around(tile) & friendly) == 0;
}

TileSet base_sites(const State& state, Side side) {
    const Board& board = state.board;
    const TileSet friendly = board.owned_by(side) | board.owned_by(state.ally_of(side));
    const TileSet too_close = (board.all(Terrain::base) & friendly).widened();
    return (board.all(Terrain::plain) | board.all(Terrain::territory)) - too_close;
}

bool try_founding(State& state, Unit& unit, Events events) {
    if (!can_afford_base(state, unit.side) || !is_base_site(state, unit.side, unit.at)) {
        return false;
    }
    const int founders = std::min(unit.strength, max_founders);
    state.kingdom(unit.side).funds -= base_cost;
    state.board.set(unit.at, Terrain::base, founders / 2 + 1, unit.side);
    events.add(event_of(EventKind::work, unit, unit.at, base_cost));
    events.add(event_of(EventKind::base_founded, unit, unit.at));
    unit.strength -= founders;
    if (!unit.alive()) remove_unit(state, unit, events);
    return true;
}

}  // namespace regalia::monarch
