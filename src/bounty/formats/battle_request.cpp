#include "bounty/formats/battle_json.h"
#include "bounty/formats/spell_file.h"
#include "bounty/formats/troop_file.h"

namespace regalia::bounty {
namespace {

Army read_placed_army(const JsonReader& list, battle::Side side, battle::Setup& setup) {
    Army army;
    for (const JsonReader& stack : list.items(1, army_slots)) {
        stack.allow_only({"troop", "count", "x", "y"});
        if (stack.find("x") || stack.find("y")) {
            const battle::UnitId id = unit_in(side, static_cast<int>(army.size()));
            setup.cells[index_of(id)] = read_battle_cell(stack["x"], stack["y"]);
        }
        army.push_back(
            {stack["troop"].named<Troop>(), stack["count"].small_integer(1, max_stack_count)});
    }
    return army;
}

SpellBook read_battle_spells(const JsonReader& reader) {
    reader.allow_only(names<Spell>);
    SpellBook book;
    for (int spell = 0; spell < spell_count; ++spell) {
        if (const auto charges = reader.find(names<Spell>[spell])) {
            book.charges[spell] = charges->small_integer(0, max_charges);
        }
    }
    return book;
}

battle::Commander read_commander(const JsonReader& reader, const Army& army) {
    battle::Commander hero{.leadership = leadership_for(army, shipped_troops())};
    if (const auto given = reader.find("leadership")) {
        hero.leadership = given->small_integer(0, max_leadership);
    }
    if (const auto given = reader.find("spell_power")) {
        hero.spell_power = given->small_integer(0, max_spell_power);
    }
    if (const auto given = reader.find("knows_magic")) hero.knows_magic = given->boolean();
    if (const auto given = reader.find("spells")) hero.spells = read_battle_spells(*given);
    if (const auto given = reader.find("artifacts")) {
        for (const JsonReader& artifact : given->items(0, artifact_count)) {
            hero.artifacts.add(artifact.named<Artifact>());
        }
    }
    return hero;
}

battle::Cells read_obstacles(const JsonReader& list) {
    battle::Cells obstacles;
    for (const JsonReader& obstacle : list.items(0, battle::cell_count)) {
        const std::vector<JsonReader> pair = obstacle.items(2, 2);
        obstacles.add(read_battle_cell(pair[0], pair[1]));
    }
    return obstacles;
}

}  // namespace

Session<BattleGame> BattleGame::start(const JsonReader& request) {
    request.allow_only({"op", "game", "seed", "hero", "enemy", "siege", "obstacles", "troop_cast"});
    const JsonReader hero = request["hero"];
    hero.allow_only({"army", "leadership", "spell_power", "knows_magic", "spells", "artifacts"});

    battle::Setup setup;
    setup.army = read_placed_army(hero["army"], battle::Side::hero, setup);
    setup.enemy = read_placed_army(request["enemy"], battle::Side::enemy, setup);
    setup.hero = read_commander(hero, setup.army);
    if (const auto given = request.find("seed")) setup.seed = given->unsigned_integer();
    if (const auto given = request.find("siege")) setup.siege = given->boolean();
    if (const auto given = request.find("troop_cast")) setup.troop_cast = given->boolean();
    if (const auto given = request.find("obstacles")) setup.obstacles = read_obstacles(*given);
    if (const Refusal refusal = battle::check(setup)) request.fail(*refusal);
    return {new_battle(setup, shipped_troops(), shipped_spells()),
            {.title = setup.siege ? "Siege" : "Skirmish"}};
}

}  // namespace regalia::bounty
