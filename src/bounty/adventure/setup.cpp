#include "bounty/adventure/setup.h"

#include "bounty/adventure/promotion.h"
#include "bounty/adventure/salting.h"
#include "bounty/adventure/sight.h"

namespace regalia::bounty::adventure {
namespace {

Hero new_hero(const Content& content, HeroClass hero_class) {
    const ClassFacts& facts = content.tables.classes[hero_class];
    Hero hero{.hero_class = hero_class,
              .place = {home_continent, content.world.start},
              .army = facts.army,
              .gold = facts.gold,
              .knows_magic = facts.magic == Magic::known};
    grant_rank(hero, {}, facts.ranks.front());
    return hero;
}

}  // namespace

State new_game(const SharedContent& content, const Setup& setup) {
    State state;
    state.content = content;
    state.options = setup.options;
    state.difficulty = setup.difficulty;
    state.random = Random(setup.seed);
    state.calendar.days_left = content->tables.realm.difficulties[setup.difficulty].days;

    hide_scepter(state);
    state.hero = new_hero(content.stored(), setup.hero_class);
    stock_towns(state);
    for (int continent = 0; continent < continent_count; ++continent) {
        salt_continent(state, continent);
    }
    populate_castles(state);

    state.lands[home_continent].charted = true;
    look_around(state);
    return state;
}

}  // namespace regalia::bounty::adventure
