#include "bounty/adventure/movement.h"

#include <algorithm>

#include "bounty/adventure/calendar.h"
#include "bounty/adventure/foes.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/sight.h"
#include "bounty/adventure/treasure.h"

namespace regalia::bounty::adventure {
namespace {

bool is_telecave(const State& state, Tile tile) {
    const Site* site = state.land().site_at(tile);
    return site != nullptr && site->kind == SiteKind::telecave;
}

std::optional<Mount> mount_on(const State& state, Tile tile) {
    const Place place = state.here(tile);
    return mount_after_step(state.hero.mount, terrain_at(state, place), state.boat == place);
}

void begin_visit(State& state, Choice kind, Tile tile, Events events) {
    Pending visit{.kind = kind, .tile = tile};
    if (kind == Choice::town) {
        visit.id = *state.world().town_at(state.here(tile));
        state.towns[visit.id].visited = true;
    } else if (kind == Choice::castle) {
        visit.id = *state.world().castle_at(state.here(tile));
        state.castles[visit.id].seen = state.castles[visit.id].holder;
    } else if (kind == Choice::dwelling) {
        Site& dwelling = *state.land().site_at(tile);
        dwelling.visited = true;
        dwelling.stock_seen = dwelling.stock;
    }
    state.pending = visit;
    events.add(Visited{kind, tile});
}

void pass_through_telecave(State& state, Tile entrance, Events events) {
    Tile exit = entrance;
    for (Site& site : state.land().sites) {
        if (site.kind != SiteKind::telecave) continue;
        site.visited = true;
        if (site.tile != entrance) exit = site.tile;
    }
    transport(state, state.here(exit), Passage::telecave, events);
}

void read_sign(State& state, Events events) {
    const Place place = state.hero.place;
    if (state.world()[place] != Terrain::sign) return;
    if (std::ranges::count(state.signs_read, place) == 0) state.signs_read.push_back(place);
    events.add(SignRead{state.world().sign_at(place)->text});
}

void spend_time_on_step(State& state, Events events) {
    const Hero& hero = state.hero;
    if (hero.mount == Mount::foot && state.world()[hero.place] == Terrain::desert) {
        end_day(state, events);
    } else if (!state.options.real_time) {
        spend_step(state, events);
    }
}

}  // namespace

std::optional<Mount> mount_after_step(Mount mount, Terrain terrain, bool boat_there) {
    if (mount == Mount::air) return Mount::air;
    const bool afloat = mount == Mount::boat || boat_there;
    switch (terrain) {
        case Terrain::grass:
        case Terrain::barrier:
        case Terrain::desert:
        case Terrain::sign: return Mount::foot;
        case Terrain::bridge: return afloat ? Mount::boat : Mount::foot;
        case Terrain::water: return afloat ? std::optional(Mount::boat) : std::nullopt;
        default: return std::nullopt;
    }
}

std::optional<Choice> visit_at(const State& state, Tile tile) {
    switch (terrain_at(state, state.here(tile))) {
        case Terrain::town: return Choice::town;
        case Terrain::castle_gate: return Choice::castle;
        case Terrain::home_gate: return Choice::home;
        case Terrain::alcove: return Choice::alcove;
        default: break;
    }
    const Site* site = state.land().site_at(tile);
    if (site != nullptr && site->kind == SiteKind::dwelling) return Choice::dwelling;
    return std::nullopt;
}

bool can_enter(Choice visit, Direction direction) {
    return direction == Direction::north || (visit != Choice::castle && visit != Choice::home);
}

Refusal check_move(const State& state, Direction direction) {
    const Tile to = state.hero.place.tile + direction;
    if (!on_map(to)) return "The map ends here.";
    if (mount_on(state, to)) return std::nullopt;
    if (const std::optional<Choice> visit = visit_at(state, to)) {
        return can_enter(*visit, direction) ? Refusal() : "A gate is entered from the south.";
    }
    if (state.world()[state.here(to)] == Terrain::water) return "You need a boat to cross water.";
    return "The way is blocked.";
}

void move_hero(State& state, Direction direction, Events events) {
    const Tile to = state.hero.place.tile + direction;
    if (state.hero.mount != Mount::air) {
        if (const auto visit = visit_at(state, to)) return begin_visit(state, *visit, to, events);
        if (is_telecave(state, to)) return pass_through_telecave(state, to, events);
    }
    if (state.options.real_time) {
        state.hero.stride = Stride{direction};
    } else {
        finish_step(state, direction, events);
    }
}

void finish_step(State& state, Direction direction, Events events) {
    const Foothold left{state.hero.place.tile, state.hero.mount};
    const Place to = state.here(left.tile + direction);
    place_hero(state, to.tile, *mount_on(state, to.tile));
    events.add(Moved{left.tile, to.tile, state.hero.mount});

    spend_time_on_step(state, events);
    // The week's end may have sent the hero home.
    if (state.outcome || state.hero.place != to) return;

    if (state.hero.mount == Mount::foot) {
        if (state.land().foe_at(to.tile) != nullptr) return meet_foe(state, to.tile, left, events);
        read_sign(state, events);
        pick_up(state, events);
    }
    if (!state.options.real_time) move_foes(state, left, events);
}

void place_hero(State& state, Tile tile, Mount mount) {
    state.hero.place.tile = tile;
    state.hero.mount = mount;
    state.hero.stride.reset();
    if (mount == Mount::boat) state.boat = state.hero.place;
    look_around(state);
}

void transport(State& state, Place to, Passage by, Events events) {
    state.hero.place.continent = to.continent;
    place_hero(state, to.tile, by == Passage::voyage ? Mount::boat : Mount::foot);
    events.add(Transported{by, to});
}

Refusal check_sail(const State& state, int continent) {
    if (state.hero.mount != Mount::boat) return "You must be aboard a boat.";
    if (continent < 0 || continent >= continent_count) return "There is no such continent.";
    if (!state.lands[continent].charted) return "You have no chart of that continent.";
    return std::nullopt;
}

void sail(State& state, int continent, Events events) {
    const Tile arrival = state.world().continents[continent].arrival;
    transport(state, {continent, arrival}, Passage::voyage, events);
    pass_days(state, days_to_week_end(state), events);
}

bool can_fly(const State& state) {
    return std::ranges::all_of(state.hero.army, [&](const Stack& stack) {
        return state.tables().troops[stack.troop].figures.has(Ability::carry);
    });
}

Refusal check_take_off(const State& state) {
    if (state.hero.mount == Mount::air) return "You are flying already.";
    if (state.hero.mount == Mount::boat) return "You can take off only from land.";
    if (!can_fly(state)) return "Only an army of archmages, vampires, demons and dragons can fly.";
    return std::nullopt;
}

Refusal check_landing(const State& state) {
    const Place place = state.hero.place;
    if (state.hero.mount != Mount::air) return "You are not flying.";
    if (!is_plain_grass(state, place) || state.land().foe_at(place.tile) != nullptr) {
        return "You can land only on open grass.";
    }
    return std::nullopt;
}

void change_mount(State& state, Mount mount, Events events) {
    state.hero.mount = mount;
    events.add(MountChanged{mount});
}

}  // namespace regalia::bounty::adventure
