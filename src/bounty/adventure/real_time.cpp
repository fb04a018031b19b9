#include "bounty/adventure/real_time.h"

#include "bounty/adventure/calendar.h"
#include "bounty/adventure/foes.h"
#include "bounty/adventure/movement.h"

namespace regalia::bounty::adventure {
namespace {

Position position_on(Tile tile, std::optional<Stride> stride, int ticks_per_tile) {
    const Tile offset = stride ? offset_of(stride->direction) : Tile{};
    const int covered = stride ? stride->ticks * tile_fractions / ticks_per_tile : 0;
    return {tile.x * tile_fractions + offset.x * covered,
            tile.y * tile_fractions + offset.y * covered};
}

void tick_calendar(State& state, Events events) {
    if (++state.calendar.ticks < ticks_per_step) return;
    state.calendar.ticks = 0;
    spend_step(state, events);
}

void tick_hero(State& state, Events events) {
    std::optional<Stride>& stride = state.hero.stride;
    if (!stride || ++stride->ticks < ticks_per_step) return;
    const Direction direction = stride->direction;
    stride.reset();
    // The boat that he was making for may have been withdrawn meanwhile.
    if (!check_move(state, direction)) finish_step(state, direction, events);
}

/// Returns whether the foe has caught up with the hero. It then stays on the tile beside him.
bool tick_foe(State& state, Foe& foe, Events events) {
    const Hero& hero = state.hero;
    if (foe.rest > 0) {
        --foe.rest;
        return false;
    }
    if (!foe.stride) {
        const std::optional<Direction> direction = pursue(state, foe, hero.place.tile);
        if (!direction) return false;
        foe.stride = Stride{*direction};
    }
    if (++foe.stride->ticks < ticks_per_foe_step) return false;

    const Tile to = foe.tile + foe.stride->direction;
    foe.stride.reset();
    if (to == hero.place.tile && hero.mount == Mount::foot) return true;
    events.add(FoeMoved{foe.tile, to});
    foe.tile = to;
    return false;
}

void tick_foes(State& state, Events events) {
    for (Foe& foe : state.land().foes) {
        if (tick_foe(state, foe, events)) {
            return meet_foe(state, foe.tile, {state.hero.place.tile, Mount::foot}, events);
        }
    }
}

}  // namespace

Refusal check_tick(const State& state) {
    if (!state.options.real_time) return "only commands move this game on: real_time is off";
    return std::nullopt;
}

void tick(State& state, Events events) {
    for (const auto part : {tick_calendar, tick_hero, tick_foes}) {
        if (!state.options.real_time || state.pending || state.outcome) return;
        part(state, events);
    }
}

Position position_of(const Hero& hero) {
    return position_on(hero.place.tile, hero.stride, ticks_per_step);
}

Position position_of(const Foe& foe) {
    return position_on(foe.tile, foe.stride, ticks_per_foe_step);
}

}  // namespace regalia::bounty::adventure
