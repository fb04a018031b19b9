#include "monarch/rules/setup.h"

#include <algorithm>

#include "monarch/rules/bases.h"
#include "monarch/rules/conquest.h"
#include "monarch/rules/monsters.h"

namespace regalia::monarch {

void raise_castle(Stage& stage, Side side, Tile centre) {
    for (const Direction direction : all_directions) {
        stage.board.set(centre + direction, Terrain::wall);
    }
    stage.board.set(centre, Terrain::castle, starting_value, side);
    stage.board.set(gate_of(centre), Terrain::gate);
    stage.units.push_back(
        {.side = side, .at = centre, .strength = starting_leader_strength, .leader = true});
    stage.units.push_back(
        {.side = side, .at = gate_of(centre), .strength = starting_unit_strength});
}

void populate_bases(Stage& stage) {
    stage.board.all(Terrain::base).for_each([&](Tile base) {
        stage.board.set_value(base, claim_threshold(stage.board, base));
    });
}

void place_monsters(Stage& stage, const TileSet& markers) {
    int placed = 0;
    markers.for_each([&](Tile marker) {
        if (stage.board[marker].terrain != Terrain::plain || placed == max_marker_monsters) return;
        stage.units.push_back({.side = Side::monsters, .at = marker, .strength = monster_strength});
        ++placed;
    });
}

State new_game(const Stage& stage, const Setup& setup) {
    State state{.day_limit = stage_days + setup.carried_days,
                .random = Random(setup.seed),
                .board = stage.board};
    for (const Side side : kingdom_sides) {
        state.kingdom(side).seat = setup.seats[index_of(side)];
        state.kingdom(side).funds = stage.funds[index_of(side)];
    }

    std::vector<StartingUnit> in_tile_order = stage.units;
    std::ranges::sort(in_tile_order, {}, &StartingUnit::at);
    for (const StartingUnit& start : in_tile_order) {
        Unit& unit = state.units.add(start.side, start.at, start.strength);
        unit.facing = start.facing;
        unit.job.order = start.order;
        unit.job.ordered = start.order != Order::automatic;
        if (!start.leader) continue;

        Kingdom& kingdom = state.kingdom(start.side);
        kingdom.castle = start.at;
        kingdom.leader = unit.id;
        unit.leader = true;
        if (!kingdom.is_computer()) unit.stand_by();
    }
    recount_populations(state);
    return state;
}

}  // namespace regalia::monarch
