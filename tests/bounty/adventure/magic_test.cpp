#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using Spells = Scene;

TEST_F(Spells, NeedAChargeAndCombatSpellsNeedABattle) {
    hero.knows_magic = true;
    hero.spells[Spell::fireball] = 1;
    EXPECT_EQ(check_spell(state, Spell::bridge), "You have no charge of that spell.");
    EXPECT_EQ(check_spell(state, Spell::fireball), "That spell is for battles.");
}

TEST_F(Spells, BridgeSpansTwoTilesAndStopsAtLandOrTheEdge) {
    put({57, 20});
    cast(Spell::bridge, 0, Direction::east);
    EXPECT_EQ(event<SpellCast>().amount, 2);
    walk(Direction::east, 2);
    EXPECT_NE(verdict(step(Direction::east)), "accepted");
    cast(Spell::bridge, 0, Direction::east);
    EXPECT_EQ(event<SpellCast>().amount, 1);
    walk(Direction::east, 2);
    put_aboard({9, 1});
    EXPECT_EQ(bridge_span(state, Direction::south).size(), 1);
}

TEST_F(Spells, BridgeIsSpentEvenIfNothingIsBuiltAndNeverRunsDiagonally) {
    cast(Spell::bridge);
    EXPECT_EQ(event<SpellCast>().amount, 0);
    EXPECT_EQ(hero.spells.total(), 0);
    hero.spells[Spell::bridge] = 1;
    EXPECT_EQ(
        verdict(
            {.action = Action::cast, .direction = Direction::north_east, .spell = Spell::bridge}),
        "A bridge runs north, east, south or west.");
}

TEST_F(Spells, TimeStopGivesTenFreeStepsAPointWhichAddUpWhileFoesMoveOn) {
    hero.spell_power = 2;
    cast(Spell::time_stop);
    cast(Spell::time_stop);
    put({5, 30});
    add_foe({3, 30});
    walk(Direction::east, 41);
    EXPECT_EQ(state.calendar.steps_left, 39);
    EXPECT_EQ(state.land().foes[0].tile, (Tile{44, 30}));
}

TEST_F(Spells, ADesertStepEmptiesTimeStopAndEndsTheDay) {
    cast(Spell::time_stop);
    put({39, 20});
    walk(Direction::east);
    EXPECT_EQ(state.calendar.free_steps, 0);
    EXPECT_EQ(state.calendar.days_left, 599);
}

TEST_F(Spells, FindVillainShowsTheContractsCastle) {
    hero.knows_magic = true;
    hero.spells[Spell::find_villain] = 1;
    EXPECT_EQ(check_spell(state, Spell::find_villain), "You hold no contract.");
    visit_town(0);
    play(Action::take_contract);
    EXPECT_EQ(located_castle(state, 0), std::nullopt);
    cast(Spell::find_villain);
    EXPECT_EQ(state.castles[event<VillainLocated>().castle].holder.villain, 0);
    EXPECT_EQ(located_castle(state, 0), castle_of_villain(0));
}

TEST_F(Spells, GatesCrossContinentsInNoTimeToPlacesVisitedAndLeaveTheBoat) {
    visit_castle(1);
    visit_town(4);
    play(Action::leave);
    put_aboard({9, 1});
    cast(Spell::castle_gate, 1);
    EXPECT_TRUE(hero.place == (Place{1, {3, 59}}) && hero.mount == Mount::foot);
    cast(Spell::town_gate, 4);
    EXPECT_TRUE(hero.place == (Place{2, {10, 3}}));
    EXPECT_TRUE(state.boat == (Place{2, {9, 1}}));
    EXPECT_EQ(state.calendar.steps_left, 40);
    hero.spells[Spell::town_gate] = 1;
    EXPECT_EQ(verdict({.action = Action::cast, .spell = Spell::town_gate, .target = 5}),
              "You have not been there.");
}

TEST_F(Spells, TownGateListsTownsInTheirOwnOrder) {
    for (const int town : {0x00, 0x03, 0x07, 0x0E}) visit_town(town);
    EXPECT_THAT(town_gate_list(state), testing::ElementsAre(0x03, 0x0E, 0x07, 0x00));
}

TEST_F(Spells, InstantArmyDependsOnClassAndRank) {
    using enum Troop;
    const std::array<std::array<Troop, 4>, 4> troops{{{peasants, militia, archers, knights},
                                                      {peasants, militia, archers, cavalry},
                                                      {sprites, gnomes, elves, druids},
                                                      {peasants, wolves, orcs, ogres}}};
    const std::array<int, 4> counts{15, 10, 5, 5};
    for (int id = 0; id < 16; ++id) {
        begin({.hero_class = static_cast<HeroClass>(id / 4)});
        hero.rank = id % 4;
        hero.spell_power = 4;
        hero.army = {{dragons, 1}};
        cast(Spell::instant_army);
        EXPECT_EQ(hero.army[1], (Stack{troops[id / 4][id % 4], counts[id % 4]}));
    }
}

TEST_F(Spells, InstantArmyNeedsAFreeOrMatchingSlot) {
    for (const Troop troop : {Troop::orcs, Troop::elves, Troop::peasants}) {
        enlist(hero.army, {troop, 1});
    }
    cast(Spell::instant_army);
    EXPECT_EQ(hero.army[4].count, 1 + 6);
    hero.army[4].troop = Troop::gnomes;
    hero.spells[Spell::instant_army] = 1;
    EXPECT_EQ(check_spell(state, Spell::instant_army), "All five slots are taken.");
}

TEST_F(Spells, RaiseControlLastsUntilTheWeeksEnd) {
    hero.spell_power = 3;
    cast(Spell::raise_control);
    EXPECT_EQ(hero.leadership, 400);
    play(Action::end_week);
    EXPECT_EQ(hero.leadership, 100);
}

TEST_F(Spells, WithoutPowerSomeDoNothingAndTheScreenCanWarn) {
    begin({.hero_class = HeroClass::barbarian});
    EXPECT_TRUE(would_fizzle(state, Spell::time_stop));
    EXPECT_FALSE(would_fizzle(state, Spell::instant_army));
    cast(Spell::raise_control);
    EXPECT_EQ(hero.leadership, 100);
}

}  // namespace

}  // namespace regalia::bounty::adventure
