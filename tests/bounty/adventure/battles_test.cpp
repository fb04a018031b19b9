#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "bounty/adventure/invariants.h"
#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class Battles : public Scene {
protected:
    void attack(const Army& army) {
        put({20, 30});
        add_foe({21, 30}, army);
        walk(Direction::east);
        play(Action::fight);
    }

    static Command fireball() {
        return in_battle({battle::Action::cast, battle::cell_at(5, 0), Spell::fireball});
    }
};

class Castles : public Scene {
protected:
    /// Leaves the hero at the gate of an empty castle of his own.
    void own_castle() {
        state.castles[0] = {.holder = {Owner::hero}};
        visit_castle(0);
    }

    static Command leave_behind(Troop troop) {
        return {.action = Action::garrison, .troop = troop};
    }
};

TEST_F(Battles, VictoryPaysTheSpoilsRemovesTheFoeAndTakesNoTime) {
    attack({{Troop::peasants, 10}, {Troop::wolves, 2}});
    EXPECT_EQ(event<BattleBegan>().castle, std::nullopt);
    EXPECT_EQ(verdict(Action::end_week), "The battle is not over.");
    fight_out();
    EXPECT_TRUE(event<BattleEnded>().won);
    EXPECT_EQ(hero.gold, 7500 + 5 * (10 * 1 + 2 * 4));
    EXPECT_EQ(hero.followers_killed,
              22 - count_of(hero.army, Troop::militia) - count_of(hero.army, Troop::archers));
    EXPECT_TRUE(state.land().foes.empty());
    EXPECT_EQ(state.calendar.steps_left, 39);
    EXPECT_FALSE(state.pending);
}

TEST_F(Battles, GivingUpIsADefeatAndTheFoeKeepsItsLossesAndTheChargeIsSpent) {
    hero.knows_magic = true;
    hero.spells[Spell::fireball] = 2;
    attack({{Troop::peasants, 100}});
    play(fireball());
    play(in_battle({battle::Action::give_up}));
    EXPECT_EQ(event<Defeated>().cause, DefeatCause::battle);
    EXPECT_EQ(state.land().foes.at(0).army[0].count, 100 - 25);
    EXPECT_EQ(hero.spells[Spell::fireball], 1);
    EXPECT_EQ(hero.place.tile, (Tile{30, 9}));
    EXPECT_EQ(hero.gold, 7500);
}

TEST_F(Battles, WhenBothSidesFallItIsADefeatButTheFoeIsGone) {
    hero.army = {{Troop::peasants, 10}};
    attack({{Troop::peasants, 10}});
    // Each blow then kills 2 x 10 x 5 / 10 = 10, and a destroyed stack still answers.
    for (battle::Unit& unit : state.battle->units) unit.figures.melee = {2, 2};
    fight_out();
    EXPECT_EQ(count<Defeated>(), 1);
    EXPECT_EQ(hero.followers_killed, 10);
    EXPECT_TRUE(state.land().foes.empty());
}

TEST_F(Battles, TheHeroBringsHisArtifactsLeadershipAndTraining) {
    hero.artifacts = {Artifact::sword, Artifact::shield};
    hero.spells[Spell::fireball] = 1;
    attack({{Troop::peasants, 100}});
    EXPECT_TRUE(state.battle->hero.artifacts == hero.artifacts);
    EXPECT_EQ(state.battle->hero.leadership, 100);
    EXPECT_NE(verdict(fireball()), "accepted");
}

TEST_F(Battles, WithTroopCastEachStackMayCastInPlaceOfActing) {
    for (const bool troop_cast : {false, true}) {
        begin({.hero_class = HeroClass::sorceress, .options = {.troop_cast = troop_cast}});
        hero.spells[Spell::fireball] = 2;
        attack({{Troop::peasants, 500}});
        play(fireball());
        EXPECT_EQ(index_of(state.battle->acting), troop_cast ? 1 : 0);
        EXPECT_EQ(verdict(fireball()) == "accepted", troop_cast);
    }
}

TEST_F(Battles, AnArmyWhollyOutOfControlFightsItOutAtOnce) {
    hero.army = {{Troop::dragons, 5}};
    attack({{Troop::peasants, 10}});
    EXPECT_TRUE(event<BattleEnded>().won);
    EXPECT_FALSE(state.battle);
}

TEST_F(Castles, CannotBeAttackedWithoutSiegeWeapons) {
    visit_castle(castle_of_villain(3));
    EXPECT_EQ(state.castles[castle_of_villain(3)].seen->villain, 3);
    EXPECT_EQ(verdict(Action::besiege), "You need siege weapons. Any town sells them.");
    EXPECT_EQ(verdict(leave_behind(Troop::militia)), "This castle is not yours.");
}

TEST_F(Castles, AVillainUnderContractIsCaughtAndPaidFor) {
    visit_town(0);
    play(Action::take_contract);
    const int id = castle_of_villain(0);
    storm(id);
    EXPECT_EQ(hero.gold, 7500 + 5000 + 5 * (105 * 1 + 20 * 4 + 25 * 5));
    EXPECT_EQ(state.castles[id].holder.owner, Owner::hero);
    EXPECT_TRUE(state.castles[id].army.empty());
    EXPECT_EQ(state.contracts.held, std::nullopt);
    EXPECT_EQ(state.contracts.slots[0], 5);
    EXPECT_EQ(hero.rank, 0);
    EXPECT_TRUE(state.awaits(Choice::castle));
    verify(state);
}

TEST_F(Castles, OtherwiseHeEscapesToAFreeCastleOfHisContinentAndTakesItsTroops) {
    const State before = state;
    const int from = castle_of_villain(0);
    std::set<int> refuges;
    for (int seed = 1; seed <= 60; ++seed) {
        state = before;
        state.random = Random(seed);
        state.contracts.located[0] = true;
        storm(from);
        const int refuge = castle_of_villain(0);
        refuges.insert(refuge);
        EXPECT_EQ(event<VillainEscaped>().castle_lost, std::nullopt);
        EXPECT_EQ(before.castles[refuge].holder.owner, Owner::monsters);
        EXPECT_EQ(test::castle_continents[refuge], 0);
        EXPECT_TRUE(state.castles[refuge].army == before.castles[refuge].army);
        EXPECT_EQ(located_castle(state, 0), std::nullopt);
        EXPECT_EQ(hero.gold, 7500 + 1550);
    }
    EXPECT_EQ(refuges.size(), 11 - 6);
}

TEST_F(Castles, HeMayTakeTheHerosCastleWithItsGarrison) {
    for (Castle& castle : state.castles) {
        if (!castle.holder.villain) castle = {{Owner::hero}, {{Troop::elves, 7}}};
    }
    storm(castle_of_villain(0));
    EXPECT_EQ(event<VillainEscaped>().castle_lost, castle_of_villain(0));
    EXPECT_TRUE(state.castles[castle_of_villain(0)].army == (Army{{Troop::elves, 7}}));
}

TEST_F(Castles, WithNowhereElseToGoHeReturnsWithMonsters) {
    const int id = castle_of_villain(14);
    storm(id);
    EXPECT_EQ(castle_of_villain(14), id);
    EXPECT_EQ(state.castles[id].army.size(), 5);
    verify(state);
}

TEST_F(Castles, AnEmptiedCastleFallsAtOnce) {
    state.castles[0] = {};
    hero.siege_weapons = true;
    visit_castle(0);
    play(Action::besiege);
    EXPECT_EQ(event<CastleTaken>().castle, 0);
}

TEST_F(Castles, AGarrisonCostsAWeeksPayOnceAndMergesByTroop) {
    own_castle();
    state.castles[0].army = {{Troop::militia, 5}};
    hero.gold = 99;
    EXPECT_EQ(verdict(leave_behind(Troop::militia)), "You do not have enough gold.");
    hero.gold = 100;
    play(leave_behind(Troop::militia));
    EXPECT_TRUE(state.castles[0].army == (Army{{Troop::militia, 25}}));
    EXPECT_EQ(verdict(leave_behind(Troop::archers)), "You cannot leave your last stack.");
    play(Action::end_week);
    EXPECT_EQ(hero.gold, 1000 - 2 * 25);

    visit_castle(0);
    play({.action = Action::withdraw, .troop = Troop::militia});
    EXPECT_TRUE(hero.army == (Army{{Troop::archers, 2}, {Troop::militia, 25}}));
    EXPECT_EQ(hero.gold, 950);
}

TEST_F(Castles, AGarrisonHoldsFiveStacks) {
    own_castle();
    for (int id = 10; id < 15; ++id) enlist(state.castles[0].army, {static_cast<Troop>(id), 1});
    EXPECT_EQ(verdict(leave_behind(Troop::militia)), "All five slots are taken.");
}

}  // namespace

}  // namespace regalia::bounty::adventure
