#include "monarch/rules/conquest.h"

#include "monarch/rules/combat.h"

namespace regalia::monarch {
namespace {

constexpr int falls_that_end_alliances = 2;

/// An heir that has fallen too inherits nothing.
std::optional<Side> standing_heir(const State& state, Side fallen) {
    const std::optional<Side> heir = state.kingdom(fallen).heir;
    return heir && !state.has_fallen(*heir) ? heir : std::nullopt;
}

bool leader_is_gone(const State& state, const Kingdom& kingdom) {
    return !state.units.has(kingdom.leader) || !state.units[kingdom.leader].leader;
}

void fall(State& state, Side side, Events events) {
    Kingdom& kingdom = state.kingdom(side);
    kingdom.heir = standing_heir(state, side);
    if (kingdom.heir) {
        int& funds = state.kingdom(*kingdom.heir).funds;
        funds = std::min(funds + kingdom.funds, max_funds);
    }
    kingdom.funds = 0;
    kingdom.leader_crossed.reset();
    state.board.set(kingdom.castle, Terrain::plain);
    for (const Direction direction : all_directions) {
        state.board.set(kingdom.castle + direction, Terrain::plain);
    }
    events.add({.kind = EventKind::kingdom_fell,
                .side = side,
                .tile = kingdom.castle,
                .other = kingdom.heir});

    if (state.partner != player_side &&
        std::ranges::count(state.kingdoms, true, &Kingdom::fallen) >= falls_that_end_alliances) {
        state.partner = player_side;
        events.add({.kind = EventKind::alliances_ended, .tile = kingdom.castle});
    }
}

}  // namespace

void recount_populations(State& state) {
    std::array<int, side_count> people{};
    for (const Unit& unit : state.units) {
        people[index_of(unit.side)] += unit.leader ? 0 : unit.strength;
    }
    for (const Side side : kingdom_sides) {
        const int total = people[index_of(side)] + state.board.base_population(side);
        state.kingdom(side).population = std::min(total, max_national_population);
    }
}

void resolve_fallen_kingdoms(State& state, Events events) {
    // All are marked before any is settled, so two that fall together inherit nothing.
    FixedVector<Side, kingdom_count> falling;
    for (const Side side : kingdom_sides) {
        Kingdom& kingdom = state.kingdom(side);
        if (kingdom.fallen) continue;
        if (leader_is_gone(state, kingdom)) {
            kingdom.fallen = true;
            falling.push_back(side);
        } else if (kingdom.population == 0 && state.units[kingdom.leader].alive()) {
            kill(state, state.units[kingdom.leader], std::nullopt, events);
        }
    }
    for (const Side side : falling) fall(state, side, events);
}

void hand_over(State& state, Tile tile) {
    Board& board = state.board;
    const Cell cell = board[tile];
    const std::optional<Side> heir = standing_heir(state, cell.owner);
    if (!heir) return board.set(tile, Terrain::plain);

    board.set(tile, cell.terrain, cell.value, *heir);
    if (cell.terrain != Terrain::base) return;
    for (const Direction direction : all_directions) {
        const Cell neighbour = board[tile + direction];
        if (neighbour.is(Terrain::territory, cell.owner)) {
            board.set(tile + direction, Terrain::territory, neighbour.value, *heir);
        }
    }
}

bool change_sides(State& state, Unit& unit, Events events) {
    const std::optional<Side> heir = standing_heir(state, unit.side);
    if (!heir) {
        remove_unit(state, unit, events);
        return false;
    }
    state.units.change_side(unit, *heir);
    if (state.kingdom(*heir).is_computer()) {
        unit.drop_job();
    } else {
        unit.stand_by();
    }
    return true;
}

}  // namespace regalia::monarch
