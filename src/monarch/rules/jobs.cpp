#include "monarch/rules/jobs.h"

#include "monarch/rules/bases.h"
#include "monarch/rules/combat.h"

namespace regalia::monarch {
namespace {

/// The unit has walked onto its target, so an enemy base there has usually fallen on the way in.
Progress finish_attack(State& state, Unit& unit, Events events) {
    const Cell cell = state.board[unit.at];
    if (state.is_enemy(Terrain::base, unit.side, unit.at)) {
        attack_base(state, unit, unit.at, events);
        return Progress::working;
    }
    if (unit.job.purpose != Purpose::dismantle || !cell.is(Terrain::base, unit.side)) {
        return Progress::impossible;
    }
    unit.strength = std::min(unit.strength + cell.value, max_strength);
    state.board.set(unit.at, Terrain::plain);
    events.add(event_of(EventKind::base_destroyed, unit, unit.at, 0, unit.side));
    return Progress::finished;
}

Progress build_base(State& state, Unit& unit, Events events) {
    if (!is_base_site(state, unit.side, unit.job.target)) return Progress::impossible;
    return try_founding(state, unit, events) ? Progress::finished : Progress::no_funds;
}

}  // namespace

Progress work_on_job(State& state, Unit& unit, Events events) {
    switch (unit.job.order) {
        case Order::automatic:
        case Order::merge:
        case Order::move: return Progress::impossible;
        case Order::standby: return Progress::working;
        case Order::hold: try_founding(state, unit, events); return Progress::working;
        case Order::attack_base: return finish_attack(state, unit, events);
        case Order::build_base: return build_base(state, unit, events);
        default: return do_work(state, unit, events);
    }
}

bool can_add_more(const State& state, const Job& job) {
    const Cell cell = state.board[job.target];
    const bool adds = (job.order == Order::build_barricade && cell.terrain == Terrain::barricade) ||
                      (job.order == Order::break_bridge && cell.terrain == Terrain::broken_bridge);
    return adds && cell.value < max_value;
}

bool is_target(const State& state, Side side, Order order, Tile tile) {
    if (order == Order::attack_base) return state.is_enemy(Terrain::base, side, tile);
    if (order == Order::build_base) {
        return can_afford_base(state, side) && is_base_site(state, side, tile);
    }
    return suits_work(order, state.board[tile].terrain);
}

TileSet targets_for(const State& state, Side side, Order order) {
    const Board& board = state.board;
    switch (order) {
        case Order::attack_base:
            return board.all(Terrain::base) - board.owned_by(side) -
                   board.owned_by(state.ally_of(side));
        case Order::build_base:
            return can_afford_base(state, side) ? base_sites(state, side) : TileSet();
        case Order::clear: return board.all(Terrain::forest) | board.all(Terrain::wasteland);
        case Order::remove_barricade: return board.all(Terrain::barricade);
        case Order::seal_cave: return board.all(Terrain::cave);
        default: return {};
    }
}

}  // namespace regalia::monarch
