#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using Towns = Scene;
using Alcove = Scene;

TEST_F(Towns, HandOutTheFiveContractsInTurn) {
    for (const int villain : {0, 1, 2, 3, 4, 0}) {
        visit_town(villain);
        EXPECT_EQ(next_contract(state), villain);
        play(Action::take_contract);
        EXPECT_EQ(state.contracts.held, villain);
    }
    EXPECT_EQ(hero.gold, 7500);
}

TEST_F(Towns, RefillACaughtVillainsSlotUntilAllAreCaught) {
    for (int villain = 0; villain < 17; ++villain) {
        visit_town(0);
        play(Action::take_contract);
        ASSERT_EQ(state.contracts.held, villain);
        storm(castle_of_villain(villain));
        EXPECT_EQ(event<VillainCaught>().villain, villain);
    }
    visit_town(0);
    EXPECT_EQ(verdict(Action::take_contract), "Every villain has been caught.");
}

TEST_F(Towns, HireOneBoatAtATimeAndCancelItAnywhereButFromAboard) {
    visit_town(2);
    play(Action::hire_boat);
    EXPECT_TRUE(state.boat == (Place{0, {6, 1}}));
    EXPECT_EQ(verdict(Action::hire_boat), "You have a boat already.");
    put_aboard({6, 1});
    walk(Direction::north);
    EXPECT_EQ(verdict(Action::cancel_boat), "Go ashore before you give up the boat.");
    visit_town(1);
    play(Action::cancel_boat);
    EXPECT_FALSE(state.boat);
    EXPECT_EQ(hero.gold, 7000);
}

TEST_F(Towns, ReportOnTheirOwnCastleAndTheJournalKeepsWhatWasSaid) {
    const int id = castle_of_villain(0);
    visit_town(id);
    play(Action::ask_report);
    state.castles[id].army.clear();
    const Report report = state.towns[id].report.value();
    EXPECT_EQ(report.holder.villain, 0);
    EXPECT_EQ(report.days_left, 600);
    EXPECT_EQ(report.army[0], (RoughStack{Troop::peasants, RoughSize::lots}));
    EXPECT_EQ(report.army[1], (RoughStack{Troop::wolves, RoughSize::many}));
    EXPECT_EQ(hero.gold, 7500);
}

TEST_F(Towns, SellChargesToTheUntaughtUntilTheBookIsFull) {
    visit_town(0x15);
    play(Action::buy_spell);
    play(Action::buy_spell);
    EXPECT_EQ(hero.spells[Spell::bridge], 2);
    EXPECT_EQ(hero.gold, 7300);
    EXPECT_EQ(verdict(Action::buy_spell), "Your spell book is full.");
    EXPECT_EQ(check_spell(state, Spell::bridge), "You have not been taught to cast spells.");
}

TEST_F(Towns, SellSiegeWeaponsOnceForExactlyTheirPrice) {
    visit_town(0);
    hero.gold = 2999;
    EXPECT_EQ(verdict(Action::buy_siege_weapons), "You do not have enough gold.");
    hero.gold = 3000;
    play(Action::buy_siege_weapons);
    EXPECT_EQ(hero.gold, 0);
    EXPECT_EQ(verdict(Action::buy_siege_weapons), "You have siege weapons already.");
}

TEST_F(Alcove, TeachesMagicAndTurnsToGrass) {
    put({34, 9});
    walk(Direction::north);
    play(Action::learn_magic);
    EXPECT_TRUE(hero.knows_magic);
    EXPECT_EQ(hero.gold, 2500);
    walk(Direction::north);
    EXPECT_EQ(hero.place.tile, (Tile{34, 10}));
}

TEST_F(Alcove, IsMissingFromASorceresssWorld) {
    EXPECT_EQ(terrain_at(state, {0, {34, 10}}), Terrain::alcove);
    begin({.hero_class = HeroClass::sorceress});
    EXPECT_EQ(terrain_at(state, {0, {34, 10}}), Terrain::grass);
}

}  // namespace

}  // namespace regalia::bounty::adventure
