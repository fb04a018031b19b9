#include "monarch/rules/ending.h"

#include "monarch/rules/conquest.h"

namespace regalia::monarch {
namespace {

int usable_land(const Board& board) {
    int tiles = 0;
    for (const Terrain terrain : {Terrain::plain, Terrain::forest, Terrain::wasteland,
                                  Terrain::base, Terrain::territory, Terrain::barricade}) {
        tiles += board.all(terrain).size();
    }
    return tiles;
}

bool is_rival(Side side) {
    return side != player_side && side != Side::monsters;
}

bool rivals_are_gone(const State& state) {
    if (std::ranges::count(state.kingdoms, true, &Kingdom::fallen) < kingdom_count - 1) {
        return false;
    }
    for (const Unit& unit : state.units) {
        if (unit.alive() && is_rival(unit.side)) return false;
    }
    return state.board.bases_of(player_side) == state.board.all(Terrain::base);
}

}  // namespace

int land_of(const Board& board, Side side) {
    return (board.owned_by(side) - board.all(Terrain::castle)).size();
}

void judge_ending(State& state, Events events) {
    if (state.ending) return;
    const bool lost = state.has_fallen(player_side);
    if (!lost && !rivals_are_gone(state)) return;

    if (!lost) {
        // The stage ends before the sweep can reach the last of the conquered territory.
        const TileSet unconverted =
            state.board.all(Terrain::territory) - state.board.owned_by(player_side);
        unconverted.for_each([&](Tile tile) { hand_over(state, tile); });
    }
    Ending ending{.won = !lost,
                  .days_left = state.days_left(),
                  .land = land_of(state.board, player_side),
                  .usable_land = usable_land(state.board)};
    for (const Side side : kingdom_sides) {
        (is_rival(side) ? ending.rival_losses : ending.own_losses) += state.kingdom(side).losses;
    }
    state.ending = ending;
    events.add({.kind = lost ? EventKind::lost : EventKind::won,
                .tile = state.kingdom(player_side).castle});
}

Score score_of(const Ending& ending) {
    Score score;
    if (ending.usable_land > 0) score.area = whole_area * ending.land / ending.usable_land;
    if (ending.own_losses > 0) score.battle_percent = 100 * ending.rival_losses / ending.own_losses;
    if (!won_in_time(ending)) return score;

    score.penalty = penalty_for(ending.days_left, score.area);
    if (score.battle_percent) {
        score.bonus =
            static_cast<int>(std::clamp<std::int64_t>(*score.battle_percent - 100, 0, max_bonus));
    } else {
        score.bonus = ending.rival_losses > 0 ? max_bonus : 0;
    }
    score.carry_over = ending.days_left - score.penalty + score.bonus;
    return score;
}

}  // namespace regalia::monarch
