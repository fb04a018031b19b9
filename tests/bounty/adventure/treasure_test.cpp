#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class Chests : public Scene {
protected:
    ChestOpened open(int continent) {
        state.calendar.steps_left = 40;
        step_at({.kind = SiteKind::chest}, continent);
        return event<ChestOpened>();
    }

    /// Opens chests until one holds that, each time with the hero as he is now.
    ChestOpened open_until(Treasure treasure, int continent) {
        const Hero before = hero;
        while (true) {
            hero = before;
            const ChestOpened chest = open(continent);
            if (chest.treasure == treasure) return chest;
        }
    }
};

TEST_F(Chests, FollowTheOddsAndAmountsOfEachContinent) {
    using Range = std::pair<int, int>;
    constexpr std::array<std::array<int, 6>, 4> odds{
        {{60, 20, 0, 5, 15, 0}, {65, 20, 1, 5, 9, 0}, {75, 10, 2, 5, 8, 0}, {70, 10, 5, 5, 10, 0}}};
    const std::array<std::array<Range, 5>, 4> ranges{
        {{{{100, 500}, {10, 50}, {}, {1, 1}, {1, 1}}},
         {{{500, 2000}, {50, 100}, {1, 1}, {1, 1}, {1, 2}}},
         {{{1000, 3000}, {100, 200}, {1, 1}, {2, 2}, {1, 3}}},
         {{{2000, 5000}, {200, 500}, {1, 1}, {2, 2}, {1, 4}}}}};
    for (int continent = 0; continent < 4; ++continent) {
        std::array<std::multiset<int>, 6> amounts;
        for (int opened = 0; opened < 40'000; ++opened) {
            const ChestOpened chest = open(continent);
            amounts[index_of(chest.treasure)].insert(chest.amount);
        }
        for (int kind = 0; kind < 6; ++kind) {
            const int percent = odds[continent][kind];
            EXPECT_NEAR(static_cast<double>(amounts[kind].size()), percent * 400,
                        70 * std::sqrt(percent));
            if (percent == 0) continue;
            EXPECT_EQ(Range(*amounts[kind].begin(), *amounts[kind].rbegin()),
                      ranges[continent][kind]);
        }
    }
    for (const int charges : hero.spells.charges) EXPECT_GT(charges, 0);
}

TEST_F(Chests, GoldMayBeKeptOrSharedForLastingLeadership) {
    const int gold = open_until(Treasure::gold, 1).amount;
    EXPECT_EQ(state.land().site_at(hero.place.tile), nullptr);
    play(Action::take_gold);
    EXPECT_EQ(hero.gold, 7500 + gold);

    const int shared = open_until(Treasure::gold, 1).amount;
    play(Action::take_leadership);
    EXPECT_EQ(hero.gold, 7500 + gold);
    EXPECT_EQ(hero.leadership, 100 + shared / 50);
    play(Action::end_week);
    EXPECT_EQ(hero.leadership, 100 + shared / 50);
}

TEST_F(Chests, OtherGiftsAreTakenAtOnceAndSpellsMayOverfillTheBook) {
    const int raise = open_until(Treasure::commission, 0).amount;
    EXPECT_EQ(hero.commission, 1000 + raise);
    open_until(Treasure::spell_power, 3);
    EXPECT_EQ(hero.spell_power, 2);
    hero.max_spells = 0;
    const Spell spell = open_until(Treasure::spells, 0).spell.value();
    EXPECT_EQ(hero.spells[spell], 1);
    EXPECT_FALSE(state.pending);
}

TEST_F(Chests, AreEmptyIfTheTableLeavesAGap) {
    Content content = lawns().stored();
    content.tables.chests[0].limits = {};
    state.content = SharedContent::from_stored(content);
    EXPECT_EQ(open(0).treasure, Treasure::nothing);
}

TEST_F(Chests, TheCrownDoublesLeadershipOnPickUpAndInChestsButNotPromotions) {
    hero.leadership = 400;
    step_at({.kind = SiteKind::artifact, .artifact = Artifact::crown});
    EXPECT_EQ(hero.base_leadership, 200);
    EXPECT_EQ(hero.leadership, 200);
    const ChestOpened chest = open_until(Treasure::gold, 0);
    EXPECT_EQ(chest.leadership, chest.amount / 25);
    state.contracts.caught.fill(true);
    visit_home();
    play(Action::audience);
    EXPECT_EQ(hero.leadership, 300);
}

TEST_F(Chests, TheBookDoublesCapacityOnPickUpAndInChests) {
    step_at({.kind = SiteKind::artifact, .artifact = Artifact::book});
    EXPECT_EQ(hero.max_spells, 4);
    open_until(Treasure::max_spells, 2);
    EXPECT_EQ(hero.max_spells, 8);
}

TEST_F(Chests, TheArticlesAmuletAndAnchorChangeTheirFigures) {
    for (const Artifact artifact : {Artifact::articles, Artifact::amulet, Artifact::anchor}) {
        step_at({.kind = SiteKind::artifact, .artifact = artifact});
        EXPECT_EQ(event<ArtifactFound>().artifact, artifact);
    }
    EXPECT_EQ(hero.commission, 3000);
    EXPECT_EQ(hero.spell_power, 6);
    EXPECT_EQ(boat_rent(state), 100);
}

TEST_F(Chests, TheRingOnlyScores) {
    put({2, 50});
    Hero expected = hero;
    expected.artifacts.add(Artifact::ring);
    step_at({.kind = SiteKind::artifact, .artifact = Artifact::ring});
    EXPECT_EQ(hash_of(hero), hash_of(expected));
    EXPECT_EQ(score_of(state).total, 250);
}

TEST_F(Chests, AChartOpensTheNextContinent) {
    step_at({.kind = SiteKind::navmap}, 1);
    EXPECT_EQ(event<NavmapFound>().continent, 2);
    EXPECT_TRUE(state.lands[2].charted);
    EXPECT_FALSE(state.lands[3].charted);
}

}  // namespace

}  // namespace regalia::bounty::adventure
