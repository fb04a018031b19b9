#include "bounty/adventure/foes.h"

#include <algorithm>

#include "bounty/adventure/movement.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/real_time.h"
#include "bounty/adventure/sight.h"
#include "bounty/adventure/wild_armies.h"

namespace regalia::bounty::adventure {
namespace {

int squared_gap(Tile from, Tile to) {
    return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

bool is_free_for_foe(const State& state, Tile tile) {
    if (!is_plain_grass(state, state.here(tile))) return false;
    return std::ranges::none_of(state.land().foes, [&](const Foe& foe) {
        return foe.tile == tile || (foe.stride && foe.tile + foe.stride->direction == tile);
    });
}

void advance_foe(Foe& foe, Direction direction, Events events) {
    events.add(FoeMoved{foe.tile, foe.tile + direction});
    foe.tile = foe.tile + direction;
}

/// The first foe whose step would take it onto the hero's tile.
Foe* first_to_arrive(State& state, Tile goal) {
    for (Foe& foe : state.land().foes) {
        const std::optional<Direction> direction = pursue(state, foe, goal);
        if (direction && foe.tile + *direction == state.hero.place.tile) return &foe;
    }
    return nullptr;
}

void meet_joiners(State& state, Tile tile, Events events) {
    state.land().remove_foe(tile);
    const Stack stack = roll_stack(state.tables().foes, state.hero.place.continent, state.random);
    const bool fled = state.hero.army.full();
    if (!fled) state.pending = Pending{.kind = Choice::joiners, .tile = tile, .joiners = stack};
    events.add(JoinersMet{stack, fled});
}

}  // namespace

std::optional<Direction> pursue(const State& state, const Foe& foe, Tile goal,
                                const TileSet& barred) {
    if (steps_between(foe.tile, goal) > foe_range) return std::nullopt;
    std::optional<Direction> best;
    int least = squared_gap(foe.tile, goal);
    for (const Direction direction : all_directions) {
        const Tile tile = foe.tile + direction;
        if (squared_gap(tile, goal) < least && !barred.contains(tile) &&
            is_free_for_foe(state, tile)) {
            best = direction;
            least = squared_gap(tile, goal);
        }
    }
    return best;
}

void move_foes(State& state, Foothold left, Events events) {
    const Tile hero = state.hero.place.tile;
    const bool on_foot = state.hero.mount == Mount::foot;
    // One choice at a time: no foe walks in on a hero who is busy with a chest.
    Foe* arriving = on_foot && !state.pending ? first_to_arrive(state, left.tile) : nullptr;
    TileSet barred;
    if (on_foot) barred.insert(hero);
    if (arriving != nullptr) {
        advance_foe(*arriving, *pursue(state, *arriving, left.tile), events);
        barred.insert(left.tile);  // The hero must have somewhere to back away to.
    }
    for (Foe& foe : state.land().foes) {
        if (&foe == arriving) continue;
        if (const auto direction = pursue(state, foe, left.tile, barred)) {
            advance_foe(foe, *direction, events);
        }
    }
    if (arriving != nullptr) meet_foe(state, hero, left, events);
}

void meet_foe(State& state, Tile tile, Foothold retreat, Events events) {
    Foe& foe = *state.land().foe_at(tile);
    foe.stride.reset();
    state.hero.stride.reset();
    if (foe.friendly) return meet_joiners(state, tile, events);
    state.pending = Pending{
        .kind = Choice::foe, .tile = tile, .retreat = retreat.tile, .retreat_mount = retreat.mount};
    events.add(FoeMet{rough_sizes(foe.army)});
}

void accept_joiners(State& state, Events events) {
    const Stack stack = state.pending->joiners;
    state.pending.reset();
    enlist(state.hero.army, stack);
    events.add(ArmyChanged{ArmyChange::joined, stack});
}

void decline(State& state, Events events) {
    const Pending choice = *state.pending;
    state.pending.reset();
    if (choice.kind == Choice::joiners) return;
    if (state.options.real_time) state.land().foe_at(choice.tile)->rest = foe_rest_ticks;

    const Tile from = state.hero.place.tile;
    // The step ashore may have ended the week, and the boat may have gone unpaid.
    const bool boat_gone = choice.retreat_mount == Mount::boat && !state.boat;
    if (from == choice.retreat || boat_gone) return;
    place_hero(state, choice.retreat, choice.retreat_mount);
    events.add(Moved{from, choice.retreat, choice.retreat_mount});
}

}  // namespace regalia::bounty::adventure
