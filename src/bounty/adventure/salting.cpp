#include "bounty/adventure/salting.h"

#include <numeric>

#include "bounty/adventure/draw.h"
#include "bounty/adventure/wild_armies.h"

namespace regalia::bounty::adventure {
namespace {

constexpr int scepter_roll_unit = 100;

Site full_dwelling(const Tables& tables, Tile tile, Troop troop) {
    return {.kind = SiteKind::dwelling,
            .tile = tile,
            .troop = troop,
            .stock = tables.troops[troop].max_population};
}

Troop dwelling_troop(State& state, int continent, std::size_t number) {
    const DwellingTable& table = state.tables().dwellings[continent];
    if (number < table.fixed.size()) return table.fixed[number];
    while (true) {
        const auto troop =
            static_cast<Troop>(state.random.between(index_of(table.first), index_of(table.last)));
        if (state.tables().troops[troop].home != Home::castle) return troop;
    }
}

void place_buildings(State& state, int continent) {
    std::vector<Site>& sites = state.lands[continent].sites;
    std::vector<Tile> free = state.content.building_sites(continent).tiles();
    for (int number = 0; number < telecaves_per_continent; ++number) {
        sites.push_back({.kind = SiteKind::telecave, .tile = draw_from(free, state.random)});
    }
    for (int number = 0; number < dwellings_per_continent; ++number) {
        const Tile tile = draw_from(free, state.random);
        sites.push_back(
            full_dwelling(state.tables(), tile, dwelling_troop(state, continent, number)));
    }
    if (continent == home_continent) {
        sites.push_back(full_dwelling(state.tables(), state.world().peasants, Troop::peasants));
    }
}

void place_treasures(State& state, int continent, std::vector<Tile>& free) {
    std::vector<Site>& sites = state.lands[continent].sites;
    for (int number = 0; number < artifacts_per_continent; ++number) {
        const auto artifact = static_cast<Artifact>(continent * artifacts_per_continent + number);
        sites.push_back({.kind = SiteKind::artifact,
                         .tile = draw_from(free, state.random),
                         .artifact = artifact});
    }
    if (continent + 1 < continent_count) {
        sites.push_back({.kind = SiteKind::navmap, .tile = draw_from(free, state.random)});
    }
    // The bug loses the orb's place, which leaves a common chest where it was put.
    const bool lost = state.options.orb_bug && continent == home_continent;
    sites.push_back(
        {.kind = lost ? SiteKind::chest : SiteKind::orb, .tile = draw_from(free, state.random)});
}

}  // namespace

void hide_scepter(State& state) {
    const int continent =
        state.random.between(scepter_roll_unit, scepter_roll_limit) / scepter_roll_unit - 1;
    std::vector<Tile> grass = scepter_tiles(state.world().continents[continent].ground).tiles();
    state.scepter = {continent, draw_from(grass, state.random)};
}

void stock_towns(State& state) {
    std::vector<int> unstocked(town_count);
    std::iota(unstocked.begin(), unstocked.end(), 0);
    std::erase(unstocked, bridge_town);
    for (int id = 0; id < spell_count; ++id) {
        const auto spell = static_cast<Spell>(id);
        const int town = spell == Spell::bridge ? bridge_town : draw_from(unstocked, state.random);
        state.towns[town].spell = spell;
    }
    for (const int town : unstocked) {
        state.towns[town].spell = static_cast<Spell>(state.random.below(spell_count));
    }
}

void salt_continent(State& state, int continent) {
    const Ground& ground = state.world().continents[continent].ground;
    Land& land = state.lands[continent];
    place_buildings(state, continent);

    std::vector<Tile> free = ground.all("$").tiles();
    std::erase_if(free, [&](Tile tile) { return land.site_at(tile) != nullptr; });
    place_treasures(state, continent, free);
    for (int number = 0; number < friendly_foes_per_continent; ++number) {
        land.foes.push_back({.tile = draw_from(free, state.random), .friendly = true});
    }
    for (const Tile tile : free) land.sites.push_back({.kind = SiteKind::chest, .tile = tile});
    for (const Tile tile : ground.all("m").tiles()) {
        land.foes.push_back(
            {.tile = tile, .army = roll_foe(state.tables().foes, continent, state.random)});
    }
}

void populate_castles(State& state) {
    for (int id = 0; id < villain_count; ++id) {
        const Villain& villain = state.tables().villains[id];
        std::vector<int> free = castles_without_villain(state, villain.continent);
        state.castles[draw_from(free, state.random)] = {{Owner::villain, id}, villain.army};
    }
    for (int id = 0; id < castle_count; ++id) {
        if (state.castles[id].holder.owner != Owner::monsters) continue;
        const int continent = state.world().castles[id].place.continent;
        state.castles[id].army = roll_garrison(state.tables().foes, continent, state.random);
    }
}

std::vector<int> castles_without_villain(const State& state, int continent) {
    std::vector<int> castles;
    for (int id = 0; id < castle_count; ++id) {
        if (state.world().castles[id].place.continent == continent &&
            !state.castles[id].holder.villain) {
            castles.push_back(id);
        }
    }
    return castles;
}

}  // namespace regalia::bounty::adventure
