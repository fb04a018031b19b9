#include <string>

#include "bounty/adventure/queries.h"
#include "bounty/adventure/sight.h"
#include "bounty/formats/battle_json.h"
#include "bounty/formats/bounty.h"
#include "core/json_fields.h"

namespace regalia::bounty::adventure {
namespace {

/// An object with the keys of `place` and those of `more`.
Json placed(const auto& place, const Json& more) {
    Json view = to_json(place);
    view.update(more);
    return view;
}

Json army_view(const State& state) {
    Json army = Json::array();
    for (const StackStatus& status : army_status(state)) {
        army.push_back({{"morale", name_of(status.morale)},
                        {"out_of_control", status.out_of_control},
                        {"troop", name_of(status.stack.troop)},
                        {"weekly_cost", status.weekly_cost}});
    }
    return army;
}

Json hero_view(const State& state) {
    const Hero& hero = state.hero;
    Json view = to_json(hero.place);
    view["class"] = name_of(hero.hero_class);
    view["rank"] = hero.rank;
    view["title"] = rank_of(state).title;
    view["villains_needed"] = to_json(villains_needed(state));
    view["mount"] = name_of(hero.mount);
    view["army"] = to_json(hero.army);
    view["army_status"] = army_view(state);
    view["gold"] = hero.gold;
    view["commission"] = hero.commission;
    view["weekly_cost"] = weekly_cost(state);
    view["leadership"] = hero.leadership;
    view["base_leadership"] = hero.base_leadership;
    view["spell_power"] = hero.spell_power;
    view["max_spells"] = hero.max_spells;
    view["knows_magic"] = hero.knows_magic;
    view["siege_weapons"] = hero.siege_weapons;
    view["followers_killed"] = hero.followers_killed;
    view["spells"] = Json::object();
    const SpellBook& book = state.battle ? state.battle->hero.spells : hero.spells;
    for (int spell = 0; spell < spell_count; ++spell) {
        if (book.charges[spell] > 0) {
            view["spells"][std::string(names<Spell>[spell])] = book.charges[spell];
        }
    }
    view["artifacts"] = Json::array();
    for (const Artifact artifact : hero.artifacts) view["artifacts"].push_back(name_of(artifact));
    if (state.options.real_time) {
        view["position"] = to_json(position_of(hero));
        view["walking"] = hero.stride ? Json(name_of(hero.stride->direction)) : Json();
    }
    return view;
}

Json contract_view(const State& state) {
    const std::optional<int> held = state.contracts.held;
    if (!held) return {};
    const Villain& villain = state.tables().villains[*held];
    return {{"villain", *held},
            {"name", villain.name},
            {"continent", villain.continent},
            {"reward", villain.reward},
            {"castle", to_json(located_castle(state, *held))}};
}

Json puzzle_view(const State& state) {
    Json rows = Json::array();
    for (const auto& row : puzzle_of(state)) {
        std::string letters;
        for (const PuzzleCell& cell : row) letters += cell.terrain ? letter_of(*cell.terrain) : '?';
        rows.push_back(letters);
    }
    return rows;
}

/// Adds what lies on a tile to `things`, as it looks.
void add_things_seen(Json& things, const State& state, Place place, const Sight& sight) {
    if (sight.feature != Feature::none) {
        Json& thing = things.emplace_back(placed(place.tile, {{"kind", name_of(sight.feature)}}));
        if (sight.feature == Feature::artifact) thing["artifact"] = name_of(sight.artifact);
        if (sight.feature == Feature::dwelling) thing["home"] = name_of(sight.dwelling);
    }
    if (!sight.foe) return;
    Json& foe = things.emplace_back(placed(place.tile, {{"kind", "foe"}}));
    if (state.options.real_time) {
        foe["position"] = to_json(position_of(*state.lands[place.continent].foe_at(place.tile)));
    }
}

Json continent_view(const State& state, int id) {
    const Continent& continent = state.world().continents[id];
    Json view{{"name", continent.name},
              {"charted", state.lands[id].charted},
              {"orb", state.lands[id].orb},
              {"things", Json::array()}};
    for (int y = map_size - 1; y >= 0; --y) {
        std::string letters;
        for (int x = 0; x < map_size; ++x) {
            const std::optional<Sight> sight = sight_of(state, {id, {x, y}});
            letters += sight ? letter_of(sight->terrain) : '?';
            if (sight) add_things_seen(view["things"], state, {id, {x, y}}, *sight);
        }
        view["map"].push_back(letters);
    }
    return view;
}

Json offers_view(const State& state) {
    Json list = Json::array();
    for (const Offer& offer : offers(state)) {
        list.push_back({{"troop", name_of(offer.troop)},
                        {"price", offer.price},
                        {"stock", to_json(offer.stock)},
                        {"rank", offer.rank},
                        {"most", offer.most}});
    }
    return list;
}

Json town_visit_view(const State& state, int id) {
    const Spell spell = state.towns[id].spell;
    return {{"town", id},
            {"name", state.world().towns[id].name},
            {"spell", name_of(spell)},
            {"spell_price", state.tables().spells[spell].price},
            {"boat_rent", boat_rent(state)},
            {"siege_weapons_price", state.tables().realm.prices.siege_weapons},
            {"next_contract", to_json(next_contract(state))}};
}

Json castle_visit_view(const State& state, int id) {
    const Castle& castle = state.castles[id];
    Json view = to_json(castle.holder);
    view["castle"] = id;
    view["name"] = state.world().castles[id].name;
    if (castle.holder.owner == Owner::hero) view["garrison"] = to_json(castle.army);
    return view;
}

Json choice_details(const State& state, const Pending& pending) {
    switch (pending.kind) {
        case Choice::town: return town_visit_view(state, pending.id);
        case Choice::castle: return castle_visit_view(state, pending.id);
        case Choice::home:
        case Choice::dwelling: return {{"offers", offers_view(state)}};
        case Choice::alcove: return {{"price", state.tables().realm.prices.magic}};
        case Choice::chest: return {{"gold", pending.gold}, {"leadership", pending.leadership}};
        case Choice::foe:
            return {{"army", to_json(rough_sizes(state.land().foe_at(pending.tile)->army))}};
        case Choice::joiners: return {{"stack", to_json(pending.joiners)}};
        case Choice::battle: break;
    }
    return {{"castle", state.battle->siege ? Json(pending.id) : Json()}};
}

Json pending_view(const State& state) {
    if (!state.pending) return {};
    Json view = placed(state.pending->tile, choice_details(state, *state.pending));
    view["kind"] = name_of(state.pending->kind);
    return view;
}

Json journal_view(const State& state) {
    const World& world = state.world();
    Json view;
    for (const char* list : {"signs", "towns", "castles", "dwellings"}) view[list] = Json::array();
    for (const Place place : state.signs_read) {
        view["signs"].push_back(placed(place, {{"text", world.sign_at(place)->text}}));
    }
    for (const int id : town_gate_list(state)) {
        const Town& town = state.towns[id];
        view["towns"].push_back(placed(world.towns[id].place, {{"town", id},
                                                               {"name", world.towns[id].name},
                                                               {"spell", name_of(town.spell)},
                                                               {"report", to_json(town.report)}}));
    }
    for (const int id : castle_gate_list(state)) {
        const Castle& castle = state.castles[id];
        Json& entry =
            view["castles"].emplace_back(placed(world.castles[id].place, to_json(*castle.seen)));
        entry.update({{"castle", id}, {"name", world.castles[id].name}});
        if (castle.holder.owner == Owner::hero) entry["garrison"] = to_json(castle.army);
    }
    for (int id = 0; id < continent_count; ++id) {
        for (const Site& site : state.lands[id].sites) {
            if (site.kind != SiteKind::dwelling || !site.visited) continue;
            view["dwellings"].push_back(
                placed(Place{id, site.tile},
                       {{"troop", name_of(site.troop)}, {"stock", site.stock_seen}}));
        }
    }
    return view;
}

void add_objects(Json& objects, const State& state, int continent) {
    const auto add = [&](Tile tile, std::string_view kind) -> Json& {
        return objects.emplace_back(placed(Place{continent, tile}, {{"kind", kind}}));
    };
    for (const Site& site : state.lands[continent].sites) {
        Json& object = add(site.tile, name_of(site.kind));
        if (site.kind == SiteKind::artifact) object["artifact"] = name_of(site.artifact);
        if (site.kind == SiteKind::dwelling) {
            object.update({{"troop", name_of(site.troop)}, {"stock", site.stock}});
        }
    }
    for (const Foe& foe : state.lands[continent].foes) {
        add(foe.tile, foe.friendly ? "friendly_foe" : "foe")["army"] = to_json(foe.army);
    }
    for (const Sign& sign : state.world().continents[continent].signs) {
        add(sign.at, "sign")["text"] = sign.text;
    }
    if (continent == home_continent && !state.hero.knows_magic) add(state.world().alcove, "alcove");
}

void add_secrets(Json& view, const State& state) {
    const World& world = state.world();
    view["scepter"] = to_json(state.scepter);
    for (int id = 0; id < castle_count; ++id) {
        const Castle& castle = state.castles[id];
        Json& entry =
            view["castles"].emplace_back(placed(world.castles[id].place, to_json(castle.holder)));
        entry.update({{"name", world.castles[id].name}, {"army", to_json(castle.army)}});
        view["towns"].push_back(
            placed(world.towns[id].place,
                   {{"name", world.towns[id].name}, {"spell", name_of(state.towns[id].spell)}}));
    }
    for (int id = 0; id < continent_count; ++id) {
        add_objects(view["objects"], state, id);
        Ground ground;
        for (int y = 0; y < map_size; ++y) {
            for (int x = 0; x < map_size; ++x) ground.set({x, y}, terrain_at(state, {id, {x, y}}));
        }
        view["continents"][id]["terrain"] = to_json(ground);
    }
}

}  // namespace

Json Bounty::view(const State& state, bool reveal) {
    Json view = Json::object();
    view["outcome"] = to_json(state.outcome);
    view["difficulty"] = name_of(state.difficulty);
    view["options"] = to_json(state.options);
    view["days_left"] = state.calendar.days_left;
    view["steps_left"] = state.calendar.steps_left;
    view["free_steps"] = state.calendar.free_steps;
    view["week"] = week_of(state);
    view["score"] = score_of(state).total;
    view["score_parts"] = to_json(score_of(state));
    view["hero"] = hero_view(state);
    view["boat"] = to_json(state.boat);
    view["contract"] = contract_view(state);
    view["caught"] = Json::array();
    for (int id = 0; id < villain_count; ++id) {
        if (state.contracts.caught[id]) view["caught"].push_back(id);
    }
    view["puzzle"] = puzzle_view(state);
    view["pending"] = pending_view(state);
    view["battle"] = state.battle ? BattleGame::view(*state.battle, reveal) : Json();
    view["journal"] = journal_view(state);
    for (int id = 0; id < continent_count; ++id) {
        view["continents"].push_back(continent_view(state, id));
    }
    if (reveal) add_secrets(view, state);
    return view;
}

}  // namespace regalia::bounty::adventure
