#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using Classes = Scene;
using Recruiting = Scene;
using Defeat = Scene;

Command recruit_of(Troop troop, int count) {
    return {.action = Action::recruit, .troop = troop, .count = count};
}

TEST_F(Classes, StartWithTheirGoldAndArmyAndOnlyTheSorceressKnowsMagic) {
    const std::array<int, 4> gold{7500, 10'000, 10'000, 7500};
    const std::array<Army, 4> armies{Army{{Troop::militia, 20}, {Troop::archers, 2}},
                                     Army{{Troop::peasants, 20}, {Troop::militia, 20}},
                                     Army{{Troop::peasants, 30}, {Troop::sprites, 10}},
                                     Army{{Troop::wolves, 20}}};
    for (int id = 0; id < 4; ++id) {
        begin({.hero_class = static_cast<HeroClass>(id)});
        EXPECT_EQ(hero.gold, gold[id]);
        EXPECT_TRUE(hero.army == armies[id]);
        EXPECT_EQ(hero.knows_magic, id == 2);
        EXPECT_EQ(hero.spells.total(), 0);
        EXPECT_EQ(hero.place.tile, state.world().start);
        EXPECT_FALSE(hero.siege_weapons || state.boat || state.contracts.held);
    }
}

TEST_F(Classes, RiseThroughTheirRanksAsVillainsAreCaught) {
    using Figures = std::array<int, 5>;  // Villains, leadership, spells, power, commission.
    const std::array<std::array<Figures, 4>, 4> ranks{{{{{0, 100, 2, 1, 1000},
                                                         {2, 200, 5, 2, 2000},
                                                         {8, 500, 9, 3, 4000},
                                                         {14, 1000, 14, 5, 8000}}},
                                                       {{{0, 80, 3, 1, 1000},
                                                         {2, 160, 7, 3, 2000},
                                                         {7, 400, 12, 5, 4000},
                                                         {13, 800, 18, 7, 8000}}},
                                                       {{{0, 60, 5, 2, 3000},
                                                         {3, 120, 13, 5, 4000},
                                                         {6, 300, 23, 10, 5000},
                                                         {12, 600, 35, 15, 6000}}},
                                                       {{{0, 100, 2, 0, 2000},
                                                         {1, 200, 4, 1, 4000},
                                                         {5, 500, 7, 2, 6000},
                                                         {10, 1000, 10, 3, 8000}}}}};
    for (int id = 0; id < 4; ++id) {
        begin({.hero_class = static_cast<HeroClass>(id)});
        visit_home();
        int caught = 0;
        for (int rank = 0; rank < 4; ++rank) {
            while (hero.rank < rank) {
                state.contracts.caught.at(caught++) = true;
                play(Action::audience);
            }
            EXPECT_EQ((Figures{caught, hero.leadership, hero.max_spells, hero.spell_power,
                               hero.commission}),
                      ranks[id][rank]);
            EXPECT_EQ(hero.base_leadership, hero.leadership);
        }
    }
}

TEST_F(Classes, AnAudienceGrantsOneRankAndKeepsEarlierGains) {
    visit_home();
    play(Action::audience);
    EXPECT_EQ(event<AudienceHeld>().villains_needed, 2);

    state.contracts.caught.fill(true);
    hero.base_leadership = 130;
    hero.leadership = 330;
    play(Action::audience);
    EXPECT_EQ(event<Promoted>().rank, 1);
    EXPECT_EQ(rank_of(state).title, "General");
    EXPECT_EQ(hero.base_leadership, 230);
    EXPECT_EQ(hero.leadership, 430);

    for (int audience = 0; audience < 3; ++audience) play(Action::audience);
    EXPECT_EQ(hero.rank, 3);
    EXPECT_EQ(event<AudienceHeld>().villains_needed, std::nullopt);
}

TEST_F(Classes, DifficultySetsTheDays) {
    const std::array<int, 4> days{900, 600, 400, 200};
    for (int id = 0; id < 4; ++id) {
        begin({.difficulty = static_cast<Difficulty>(id)});
        EXPECT_EQ(state.calendar.days_left, days[id]);
    }
}

TEST_F(Recruiting, MeasuresEachTroopAgainstTheWholeLeadership) {
    visit_home();
    EXPECT_EQ(offers(state)[0].most, 100 / 2 - 20);
    EXPECT_EQ(offers(state)[1].most, 100 / 10 - 2);
    EXPECT_EQ(verdict(recruit_of(Troop::militia, 31)),
              "You do not have the leadership for so many.");
    play(recruit_of(Troop::militia, 30));
    play(recruit_of(Troop::pikemen, 10));
    EXPECT_TRUE(hero.army ==
                (Army{{Troop::militia, 50}, {Troop::archers, 2}, {Troop::pikemen, 10}}));
    EXPECT_EQ(hero.gold, 7500 - 30 * 50 - 10 * 300);
    hero.army[0].count = 70;
    EXPECT_EQ(offers(state)[0].can_lead, 0);
}

TEST_F(Recruiting, TakesExactlyThePriceButNoLess) {
    visit_home();
    hero.gold = 750;
    EXPECT_EQ(offers(state)[1].most, 3);
    EXPECT_EQ(verdict(recruit_of(Troop::archers, 4)), "You do not have enough gold.");
    EXPECT_EQ(verdict(recruit_of(Troop::archers, 0)), "Recruit at least one.");
    play(recruit_of(Troop::archers, 3));
    EXPECT_EQ(hero.gold, 0);
}

TEST_F(Recruiting, CavalryServeFromRankOneAndKnightsFromRankTwo) {
    visit_home();
    for (hero.rank = 0; hero.rank < 3; ++hero.rank) {
        EXPECT_EQ(verdict(recruit_of(Troop::cavalry, 1)) == "accepted", hero.rank >= 1);
        EXPECT_EQ(verdict(recruit_of(Troop::knights, 1)) == "accepted", hero.rank >= 2);
    }
    EXPECT_EQ(verdict(recruit_of(Troop::wolves, 1)), "That troop is not recruited here.");
}

TEST_F(Recruiting, NeedsAFreeOrMatchingSlot) {
    for (const Troop troop : {Troop::orcs, Troop::elves, Troop::gnomes}) {
        enlist(hero.army, {troop, 1});
    }
    visit_home();
    EXPECT_EQ(verdict(recruit_of(Troop::pikemen, 1)), "All five slots are taken.");
    EXPECT_EQ(verdict(recruit_of(Troop::militia, 1)), "accepted");
    play({.action = Action::dismiss, .troop = Troop::archers});
    EXPECT_EQ(hero.army[1].troop, Troop::orcs);
    EXPECT_EQ(verdict(recruit_of(Troop::pikemen, 1)), "accepted");
}

TEST_F(Recruiting, ADwellingSellsItsStock) {
    step_at({.kind = SiteKind::dwelling, .troop = Troop::wolves, .stock = 12});
    EXPECT_EQ(offers(state).at(0).most, 12);
    EXPECT_EQ(verdict(recruit_of(Troop::wolves, 13)), "There are not that many here.");
    play(recruit_of(Troop::wolves, 10));
    EXPECT_EQ(event<ArmyChanged>().price, 400);
    EXPECT_EQ(state.land().site_at({2, 50})->stock, 2);
    EXPECT_EQ(state.land().site_at({2, 50})->stock_seen, 2);
}

TEST_F(Recruiting, TheArmyScreenShowsMoraleControlAndCost) {
    hero.army = {{Troop::militia, 50}, {Troop::wolves, 34}};
    const std::vector<StackStatus> army = army_status(state);
    EXPECT_EQ(army[0].morale, Morale::low);
    EXPECT_FALSE(army[0].out_of_control);  // 100 hit points are not over 100.
    EXPECT_TRUE(army[1].out_of_control);
    EXPECT_EQ(army[1].most_controlled, 33);
    EXPECT_EQ(weekly_cost(state), 50 * 5 + 34 * 4);
    EXPECT_TRUE(status_after_joining(state, {Troop::militia, 1}).out_of_control);
}

TEST_F(Defeat, DismissingTheLastStackCostsOnlyTheSiegeWeapons) {
    hero.army = {{Troop::wolves, 5}};
    hero.siege_weapons = true;
    hero.spells[Spell::bridge] = 1;
    state.contracts.held = 4;
    put({5, 5}, 2);
    put_aboard({5, 1});
    play({.action = Action::dismiss, .troop = Troop::wolves});
    EXPECT_EQ(event<Defeated>().cause, DefeatCause::dismissal);
    EXPECT_TRUE(hero.place == (Place{0, {30, 9}}) && hero.mount == Mount::foot);
    EXPECT_TRUE(hero.army == (Army{{Troop::peasants, 20}}));
    EXPECT_FALSE(hero.siege_weapons);
    EXPECT_TRUE(state.boat == (Place{2, {5, 1}}));
    EXPECT_EQ(hero.gold, 7500);
    EXPECT_EQ(hero.spells.total(), 1);
    EXPECT_EQ(state.contracts.held, 4);
    EXPECT_EQ(state.calendar.days_left, 600);
}

}  // namespace

}  // namespace regalia::bounty::adventure
