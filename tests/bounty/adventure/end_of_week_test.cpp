#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class EndOfWeek : public Scene {
protected:
    /// Ends the present week, with whatever luck makes it that creature's.
    void end_week_of(Troop creature) {
        const State before = state;
        for (int seed = 1; seed == 1 || event<WeekEnded>().creature != creature; ++seed) {
            state = before;
            state.random = Random(seed);
            play(Action::end_week);
        }
    }
};

TEST_F(EndOfWeek, ComesWhenTheDaysLeftAreAMultipleOfFive) {
    state.calendar.days_left = 597;
    EXPECT_EQ(day_of_week(state), 4);
    EXPECT_EQ(days_to_week_end(state), 2);
    play(Action::end_week);
    EXPECT_EQ(state.calendar.days_left, 595);
    play(Action::end_week);
    EXPECT_EQ(state.calendar.days_left, 590);
    EXPECT_EQ(event<WeekEnded>().week, 2);
    EXPECT_EQ(week_of(state), 3);
}

TEST_F(EndOfWeek, EveryFourthIsThePeasantsAndTheOthersAreAnyTroops) {
    std::set<Troop> drawn;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        begin({.seed = seed});
        for (int week = 1; week < 120; ++week) {
            play(Action::end_week);
            if (week % 4 == 0) {
                EXPECT_EQ(event<WeekEnded>().creature, Troop::peasants);
            } else {
                drawn.insert(event<WeekEnded>().creature);
            }
        }
    }
    EXPECT_EQ(drawn.size(), 25);
}

TEST_F(EndOfWeek, AddsCommissionThenPaysTheBoatThenEachStack) {
    state.boat = {0, {5, 1}};
    const Budget forecast = next_budget(state);
    play(Action::end_week);
    const Budget& budget = event<WeekEnded>().budget;
    EXPECT_EQ(hero.gold, 7500 + 1000 - 500 - 20 * 5 - 2 * 25);
    EXPECT_EQ(budget.boat, 500);
    EXPECT_EQ(budget.wages[1].cost, 50);
    EXPECT_EQ(hash_of(budget), hash_of(forecast));
}

TEST_F(EndOfWeek, AnUnpaidStackLeavesButACheaperOneAfterItStays) {
    hero.gold = 0;
    hero.army = {{Troop::knights, 6}, {Troop::dragons, 1}, {Troop::ghosts, 10}};
    end_week_of(Troop::orcs);
    EXPECT_TRUE(hero.army == (Army{{Troop::knights, 6}, {Troop::ghosts, 10}}));
    EXPECT_FALSE(event<WeekEnded>().budget.wages[1].paid);
    EXPECT_EQ(hero.gold, 0);
}

TEST_F(EndOfWeek, TheWholeArmyLeavingIsADefeat) {
    hero.army = {{Troop::dragons, 1'000'000}};
    play(Action::end_week);
    EXPECT_EQ(event<Defeated>().cause, DefeatCause::desertion);
    EXPECT_EQ(hero.gold, 8500);
}

TEST_F(EndOfWeek, AnUnpaidBoatIsWithdrawnUnlessTheHeroIsAboard) {
    hero.gold = 0;
    hero.commission = 499;
    state.boat = {0, {5, 1}};
    play(Action::end_week);
    EXPECT_FALSE(state.boat);
    EXPECT_EQ(hero.gold, 499 - 150);

    hero.gold = 0;
    put_aboard({5, 1});
    play(Action::end_week);
    EXPECT_TRUE(state.boat);
    EXPECT_EQ(hero.gold, 0);
}

TEST_F(EndOfWeek, ThePeasantsWeekTurnsTheHerosGhostsAfterTheyArePaid) {
    hero.army = {{Troop::ghosts, 4}, {Troop::militia, 1}, {Troop::peasants, 10}};
    state.castles[0] = {{Owner::hero}, {{Troop::ghosts, 3}}};
    state.castles[1] = {{Owner::monsters}, {{Troop::ghosts, 3}}};
    end_week_of(Troop::peasants);
    EXPECT_TRUE(hero.army == (Army{{Troop::peasants, 14}, {Troop::militia, 1}}));
    EXPECT_TRUE(state.castles[0].army == (Army{{Troop::peasants, 3}}));
    EXPECT_EQ(state.castles[1].army[0].troop, Troop::ghosts);
    EXPECT_EQ(event<WeekEnded>().ghosts_turned, 7);
    EXPECT_EQ(event<WeekEnded>().budget.army, 160 + 5 + 10);
}

TEST_F(EndOfWeek, MonstersTakeEmptyCastlesAndThenGrow) {
    state.calendar.days_left = 585;
    for (Castle& castle : state.castles) castle = {.holder = {Owner::hero}};
    state.castles[1].army = {{Troop::peasants, 1}};
    play(Action::end_week);
    EXPECT_EQ(event<WeekEnded>().castles_lost.size(), 25);
    EXPECT_TRUE(state.castles[1].army == (Army{{Troop::peasants, 1}}));
    std::set<int> peasants;
    for (const int id : event<WeekEnded>().castles_lost) {
        EXPECT_EQ(state.castles[id].holder.owner, Owner::monsters);
        for (const Stack& stack : state.castles[id].army) {
            if (stack.troop == Troop::peasants && test::castle_continents[id] == 0) {
                peasants.insert(stack.count);
            }
        }
    }
    EXPECT_THAT(peasants, testing::ElementsAre(10 + 6));
}

TEST_F(EndOfWeek, OnlyTheWeeksCreatureGrowsAndRestocks) {
    add_foe({10, 40}, {{Troop::wolves, 5}, {Troop::orcs, 5}});
    for (Site& site : state.land().sites) site.stock = 0;
    end_week_of(Troop::wolves);
    EXPECT_TRUE(state.land().foes[0].army == (Army{{Troop::wolves, 10}, {Troop::orcs, 5}}));
    EXPECT_EQ(state.castles[castle_of_villain(0)].army[0].count, 50);
    EXPECT_EQ(state.castles[castle_of_villain(0)].army[1].count, 25);
    for (const Site& site : state.land().sites) {
        EXPECT_EQ(site.stock, site.troop == Troop::wolves ? 150 : 0);
    }
}

TEST_F(EndOfWeek, GoldAndStacksStopAtTheirLimits) {
    hero.gold = hero.commission = max_wealth;
    add_foe({10, 40}, {{Troop::wolves, max_stack_count}});
    end_week_of(Troop::wolves);
    EXPECT_EQ(hero.gold, max_wealth - 150);
    EXPECT_EQ(state.land().foes[0].army[0].count, max_stack_count);
}

}  // namespace

}  // namespace regalia::bounty::adventure
