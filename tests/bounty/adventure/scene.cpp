#include "tests/bounty/adventure/scene.h"

#include "bounty/adventure/contracts.h"
#include "bounty/adventure/movement.h"
#include "bounty/formats/table_files.h"
#include "bounty/formats/world_file.h"

namespace regalia::bounty::adventure {

SharedContent content_of(const test::SampleWorld& world) {
    const Tables& tables = shipped_tables();
    return SharedContent::from_stored({tables, parse_world(world.text(), "lawns", tables)});
}

const SharedContent& lawns() {
    static const SharedContent content = content_of({});
    return content;
}

void Scene::begin(const adventure::Setup& setup) {
    state = new_game(lawns(), setup);
    for (Land& land : state.lands) land.foes.clear();
    state.scepter = {3, {63, 63}};
}

void Scene::play(const Command& command) {
    if (const Refusal refusal = check(state, command)) {
        throw std::logic_error(std::string(*refusal));
    }
    events.clear();
    adventure::apply(state, command, Events(events));
}

void Scene::walk(Direction direction, int steps) {
    for (int taken = 0; taken < steps; ++taken) play(step(direction));
}

void Scene::cast(Spell spell, int target, Direction direction) {
    hero.knows_magic = true;
    ++hero.spells[spell];
    play({.action = Action::cast, .direction = direction, .spell = spell, .target = target});
}

void Scene::run(int ticks) {
    events.clear();
    for (int passed = 0; passed < ticks; ++passed) tick(state, Events(events));
}

std::string Scene::verdict(const Command& command) const {
    return std::string(check(state, command).value_or("accepted"));
}

void Scene::put(Tile tile, int continent) {
    state.pending.reset();
    hero.place.continent = continent;
    place_hero(state, tile, Mount::foot);
}

void Scene::put_aboard(Tile tile) {
    place_hero(state, tile, Mount::boat);
}

void Scene::visit_home() {
    put({30, 9});
    walk(Direction::north);
}

void Scene::visit_town(int id) {
    put(state.world().towns[id].gate, state.world().towns[id].place.continent);
    walk(Direction::south);
}

void Scene::visit_castle(int id) {
    const Place gate = state.world().castles[id].place;
    put(doorstep_of(gate.tile), gate.continent);
    walk(Direction::north);
}

void Scene::add_foe(Tile tile, const Army& army) {
    state.land().foes.push_back({.tile = tile, .friendly = army.empty(), .army = army});
}

void Scene::step_at(Site site, int continent) {
    site.tile = {2, 50};
    put({2, 49}, continent);
    state.land().remove_site(site.tile);
    state.land().sites.push_back(site);
    walk(Direction::north);
}

int Scene::castle_of_villain(int villain) const {
    return castle_of(state, villain).value();
}

void Scene::fight_out() {
    while (state.battle) play(in_battle({battle::Action::automatic}));
}

void Scene::storm(int castle) {
    hero.army = {{Troop::dragons, 1000}};
    hero.leadership = hero.base_leadership = 200'000;
    hero.siege_weapons = true;
    visit_castle(castle);
    play(Action::besiege);
    fight_out();
}

}  // namespace regalia::bounty::adventure
