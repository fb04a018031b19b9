#include "monarch/rules/movement.h"

#include "monarch/rules/combat.h"
#include "monarch/rules/merging.h"

namespace regalia::monarch {
namespace {

void step_onto(State& state, Unit& unit, Tile tile) {
    state.units.move(unit, tile);
    if (!unit.leader || state.board[tile].terrain != Terrain::bridge) return;
    Kingdom& kingdom = state.kingdom(unit.side);
    if (kingdom.leader_sent_away) kingdom.leader_crossed = tile;
}

/// A computer's unit sets to work on what bars its way. A player's stops.
void meet_obstacle(State& state, Unit& unit, Events events) {
    if (unit.job.ordered) {
        unit.stand_by();
        return note_stall(unit, Stall::route_cut, events);
    }
    unit.drop_job();
    if (unit.leader || !state.kingdom(unit.side).is_computer()) return;

    const Tile ahead = unit.at + unit.facing;
    if (state.board[ahead].terrain == Terrain::broken_bridge) {
        set_out_directly(state, unit, {Order::build_bridge, ahead});
    } else if (state.board[ahead].terrain == Terrain::barricade) {
        set_out_directly(state, unit, {Order::remove_barricade, ahead});
    }
}

/// Everyone waits for a body to go. A living unit makes one on auto think again.
void meet_bystander(const State& state, Unit& unit, Events events) {
    if (!state.units.at(unit.at + unit.facing)->alive()) return;
    if (unit.job.ordered) return note_stall(unit, Stall::unit_in_the_way, events);
    unit.drop_job();
}

}  // namespace

Push push_ahead(State& state, Unit& unit, Events events) {
    const Tile ahead = unit.at + unit.facing;
    if (Unit* other = state.units.at(ahead)) {
        if (state.would_fight(unit, *other)) {
            fight(state, unit, *other, events);
            return Push::fought;
        }
        if (!can_merge(unit, *other)) return Push::held_up;
        if (!merge(state, unit, *other, events)) return Push::absorbed;
    } else if (state.is_enemy(Terrain::base, unit.side, ahead)) {
        attack_base(state, unit, ahead, events);
        return Push::fought;
    }
    step_onto(state, unit, ahead);
    return Push::moved;
}

void follow_route(State& state, Unit& unit, Events events) {
    if (unit.facing != unit.route.back()) {
        unit.facing = unit.route.back();
        return;
    }
    if (!can_step(state.board.passable(), unit.at, unit.facing)) {
        return meet_obstacle(state, unit, events);
    }
    const Push push = push_ahead(state, unit, events);
    if (push == Push::held_up) return meet_bystander(state, unit, events);
    if (push == Push::moved) unit.route.pop_back();
    if (unit.stall == Stall::unit_in_the_way) unit.stall = Stall::none;
}

std::vector<Tile> route_of(const Unit& unit) {
    std::vector<Tile> tiles{unit.at};
    for (std::size_t left = unit.route.size(); left > 0; --left) {
        tiles.push_back(tiles.back() + unit.route[left - 1]);
    }
    return tiles;
}

std::optional<Reached> place_to_stand(Flood& flood, const Job& job, int limit) {
    if (!is_done_from_beside(job.order)) return flood.reach(job.target, limit);
    return flood.nearest(TileSet(job.target).beside(), limit);
}

bool set_out(Flood& flood, Unit& unit, const Job& job, int limit) {
    const std::optional<Reached> stand = place_to_stand(flood, job, limit);
    if (!stand) return false;
    unit.assign(job);
    flood.trace(*stand, unit.route);
    return true;
}

bool set_out_directly(const State& state, Unit& unit, const Job& job) {
    Flood flood(state.board.passable(), unit.at);
    return set_out(flood, unit, job);
}

void note_stall(Unit& unit, Stall stall, Events events) {
    if (stall != unit.stall && stall != Stall::none) {
        events.add(event_of(EventKind::order_stalled, unit, unit.at, index_of(stall)));
    }
    unit.stall = stall;
}

}  // namespace regalia::monarch
