#include "bounty/adventure/invariants.h"

#include <fmt/core.h>

#include <algorithm>

#include "bounty/adventure/magic.h"
#include "bounty/adventure/movement.h"
#include "bounty/adventure/real_time.h"
#include "bounty/adventure/sight.h"
#include "bounty/battle/invariants.h"
#include "core/expect.h"

namespace regalia::bounty::adventure {
namespace {

void verify_each(std::string_view name, const auto& list, const auto& verify_item) {
    for (std::size_t index = 0; index < list.size(); ++index) {
        blaming(fmt::format("{}[{}]", name, index), [&] { verify_item(static_cast<int>(index)); });
    }
}

void verify_merged(const Army& army) {
    for (const Stack& stack : army) {
        expect_that(std::ranges::count(army, stack.troop, &Stack::troop) == 1,
                    "has two stacks of one troop");
    }
}

void verify_stride(const State& state, Tile from, std::optional<Stride> stride, int ticks) {
    if (!stride) return;
    expect_that(state.options.real_time, "is between tiles, but the game is not in real time");
    expect_within("stride.ticks", stride->ticks, 0, ticks - 1);
    expect_that(on_map(from + stride->direction), "is walking off the map");
}

bool can_stand(const State& state, Place place, Mount mount) {
    return in_world(place) && mount_after_step(mount, terrain_at(state, place), false) == mount;
}

void verify_hero(const State& state) {
    const Hero& hero = state.hero;
    expect_within("rank", hero.rank, 0, rank_count - 1);
    expect_within("gold", hero.gold, 0, max_wealth);
    expect_within("commission", hero.commission, 0, max_wealth);
    expect_within("base_leadership", hero.base_leadership, 0, max_leadership);
    expect_within("leadership", hero.leadership, hero.base_leadership, max_leadership);
    expect_within("spell_power", hero.spell_power, 0, max_spell_power);
    expect_within("max_spells", hero.max_spells, 0, max_wealth);
    expect_within("followers_killed", hero.followers_killed, 0, max_followers_killed);
    bounty::verify(hero.spells);
    bounty::verify(hero.army);
    verify_merged(hero.army);
    expect_that(!hero.army.empty(), "has no army");
    expect_that(can_stand(state, hero.place, hero.mount), "cannot be where he is");
    expect_that(hero.mount != Mount::boat || state.boat == hero.place,
                "is aboard, but the boat is elsewhere");
    expect_that(hero.mount != Mount::air || can_fly(state), "is flying with an army that cannot");
    verify_stride(state, hero.place.tile, hero.stride, ticks_per_step);
    if (!hero.stride) return;
    expect_that(!state.pending, "is between tiles with a choice pending");
    expect_that(
        hero.mount == Mount::air || !visit_at(state, hero.place.tile + hero.stride->direction),
        "is walking into a building");
}

void verify_calendar(const State& state) {
    const Calendar& calendar = state.calendar;
    const int days = state.tables().realm.difficulties[state.difficulty].days;
    expect_within("days_left", calendar.days_left, state.outcome ? 0 : 1, days);
    expect_within("steps_left", calendar.steps_left, 1, steps_per_day);
    expect_within("free_steps", calendar.free_steps, 0, max_free_steps);
    expect_within("ticks", calendar.ticks, 0, ticks_per_step - 1);
}

void verify_site(const State& state, int continent, const Site& site) {
    const Terrain drawn = state.world()[{continent, site.tile}];
    expect_that(drawn == Terrain::chest_site || drawn == Terrain::peasant_site, "is not on a site");
    expect_that(state.lands[continent].site_at(site.tile) == &site, "shares its tile");
    expect_that(site.kind != SiteKind::navmap || continent + 1 < continent_count,
                "charts a continent that does not exist");
    expect_that(
        site.kind != SiteKind::dwelling || state.tables().troops[site.troop].home != Home::castle,
        "is a dwelling of a castle's troop");
    const int most = state.tables().troops[site.troop].max_population;
    expect_within("stock", site.stock, 0, most);
    expect_within("stock_seen", site.stock_seen, 0, most);
}

void verify_foe(const State& state, int continent, const Foe& foe) {
    expect_that(is_plain_grass(state, {continent, foe.tile}), "is not on plain grass");
    expect_that(state.lands[continent].foe_at(foe.tile) == &foe, "shares its tile");
    bounty::verify(foe.army);
    expect_that(foe.army.empty() == foe.friendly, "must have an army unless it is friendly");
    expect_within("rest", foe.rest, 0, foe_rest_ticks);
    verify_stride(state, foe.tile, foe.stride, ticks_per_foe_step);
}

void verify_foe_stride(const State& state, int continent, const Foe& foe) {
    if (!foe.stride) return;
    const Tile to = foe.tile + foe.stride->direction;
    const auto claims = std::ranges::count_if(state.lands[continent].foes, [&](const Foe& other) {
        return other.tile == to || (other.stride && other.tile + other.stride->direction == to);
    });
    expect_that(claims == 1 && is_plain_grass(state, {continent, to}),
                "is walking where it cannot");
}

void verify_land(const State& state, int continent) {
    const Land& land = state.lands[continent];
    verify_each("sites", land.sites,
                [&](int id) { verify_site(state, continent, land.sites[id]); });
    verify_each("foes", land.foes, [&](int id) { verify_foe(state, continent, land.foes[id]); });
    verify_each("foes", land.foes,
                [&](int id) { verify_foe_stride(state, continent, land.foes[id]); });
    expect_that(
        std::ranges::count(land.sites, SiteKind::telecave, &Site::kind) == telecaves_per_continent,
        "must have two telecaves");
}

void verify_holder(const Holder& holder) {
    expect_that(holder.villain.has_value() == (holder.owner == Owner::villain),
                "must name a villain if, and only if, one holds it");
    expect_within("villain", holder.villain.value_or(0), 0, villain_count - 1);
}

void verify_castle(const Castle& castle) {
    verify_holder(castle.holder);
    if (castle.seen) verify_holder(*castle.seen);
    bounty::verify(castle.army);
    if (castle.holder.owner == Owner::hero) verify_merged(castle.army);
}

void verify_town(const Town& town) {
    if (!town.report) return;
    verify_holder(town.report->holder);
    expect_within("days_left", town.report->days_left, 0, max_table_number);
}

void verify_contracts(const State& state) {
    const Contracts& contracts = state.contracts;
    expect_within("cursor", contracts.cursor, 0, contract_slots - 1);
    expect_within("next_villain", contracts.next_villain, contract_slots, villain_count);
    for (const std::optional<int> slot : contracts.slots) {
        expect_within("slots", slot.value_or(0), 0, villain_count - 1);
    }
    expect_that(!contracts.held || contracts.held == contracts.slots[contracts.cursor],
                "the one held is not the last handed out");
    for (int villain = 0; villain < villain_count; ++villain) {
        const bool at_large = !contracts.caught[villain];
        const bool offered = villain < contracts.next_villain;
        const auto lairs = std::ranges::count_if(
            state.castles, [&](const Castle& castle) { return castle.holder.villain == villain; });
        expect_that(lairs == (at_large ? 1 : 0), "each villain must be caught or hold one castle");
        expect_that(std::ranges::count(contracts.slots, villain) == (at_large && offered ? 1 : 0) &&
                        (at_large || offered),
                    "the slots do not match the villains at large");
    }
}

void verify_meeting(const State& state) {
    const Foe* foe = state.land().foe_at(state.pending->tile);
    expect_that(foe != nullptr && !foe->friendly, "there is no hostile foe on its tile");
}

void verify_pending(const State& state) {
    const Pending& pending = *state.pending;
    const Place place = state.here(pending.tile);
    expect_that(!state.outcome && state.hero.mount != Mount::air, "nothing can be pending now");
    expect_that(on_map(pending.tile) && steps_between(pending.tile, state.hero.place.tile) <= 1,
                "is not beside the hero");
    expect_within("id", pending.id, 0, castle_count - 1);
    expect_within("gold", pending.gold, 0, max_wealth);
    expect_within("leadership", pending.leadership, 0, max_wealth);
    if (is_visit(pending.kind)) {
        expect_that(visit_at(state, pending.tile) == pending.kind,
                    "there is no such place on its tile");
    }

    const bool siege = state.battle && state.battle->siege;
    if (pending.kind == Choice::town) {
        expect_that(state.world().town_at(place) == pending.id, "names another town");
    } else if (pending.kind == Choice::castle || siege) {
        expect_that(state.world().castle_at(place) == pending.id, "names another castle");
        expect_that(!siege || state.castles[pending.id].holder.owner != Owner::hero,
                    "is a siege of the hero's own castle");
    } else if (pending.kind == Choice::joiners) {
        bounty::verify(Army{pending.joiners});
        expect_that(!state.hero.army.full(), "the army has no room for joiners");
    } else if (pending.kind == Choice::foe) {
        verify_meeting(state);
        expect_that(pending.retreat_mount != Mount::air &&
                        can_stand(state, state.here(pending.retreat), pending.retreat_mount),
                    "the hero cannot retreat there");
    } else if (pending.kind == Choice::battle) {
        verify_meeting(state);
    }
}

void verify_places(const State& state) {
    expect_that(in_world(state.scepter), "scepter: is off the map");
    const Ground& ground = state.world().continents[state.scepter.continent].ground;
    expect_that(scepter_tiles(ground).contains(state.scepter.tile), "scepter: is not under grass");
    expect_that(!state.boat || can_stand(state, *state.boat, Mount::boat), "boat: is not afloat");
    for (const Place place : state.signs_read) {
        expect_that(in_world(place) && state.world()[place] == Terrain::sign &&
                        std::ranges::count(state.signs_read, place) == 1,
                    "signs_read: must list signs, each once");
    }
}

}  // namespace

void verify(const State& state) {
    blaming("calendar", [&] { verify_calendar(state); });
    blaming("hero", [&] { verify_hero(state); });
    verify_each("lands", state.lands, [&](int id) { verify_land(state, id); });
    verify_each("castles", state.castles, [&](int id) { verify_castle(state.castles[id]); });
    verify_each("towns", state.towns, [&](int id) { verify_town(state.towns[id]); });
    blaming("contracts", [&] { verify_contracts(state); });
    verify_places(state);
    expect_that(state.battle.has_value() == state.awaits(Choice::battle),
                "battle: must be there if, and only if, one is pending");
    if (state.pending) blaming("pending", [&] { verify_pending(state); });
    if (!state.battle) return;
    blaming("battle", [&] { battle::verify(*state.battle); });
    expect_that(!state.battle->ending, "battle: has ended already");
}

}  // namespace regalia::bounty::adventure
