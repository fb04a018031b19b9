#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "bounty/adventure/reach.h"
#include "bounty/adventure/salting.h"
#include "bounty/adventure/wild_armies.h"
#include "bounty/formats/table_files.h"
#include "bounty/formats/world_file.h"
#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using testing::ElementsAre;

State salted(std::uint64_t seed) {
    return new_game(shipped_content(), {.seed = seed});
}

std::ptrdiff_t sites_of(const Land& land, SiteKind kind) {
    return std::ranges::count(land.sites, kind, &Site::kind);
}

TEST(Salting, PutsExactCountsOnDistinctChestSites) {
    for (int seed = 1; seed <= 20; ++seed) {
        const State state = salted(seed);
        for (int id = 0; id < 4; ++id) {
            const Land& land = state.lands[id];
            const Ground& ground = state.world().continents[id].ground;
            EXPECT_EQ(sites_of(land, SiteKind::artifact), 2);
            EXPECT_EQ(sites_of(land, SiteKind::navmap), id < 3 ? 1 : 0);
            EXPECT_EQ(sites_of(land, SiteKind::orb), 1);
            EXPECT_EQ(sites_of(land, SiteKind::telecave), 2);
            EXPECT_EQ(sites_of(land, SiteKind::dwelling), id == 0 ? 11 : 10);
            EXPECT_EQ(std::ranges::count(land.foes, true, &Foe::friendly), 5);
            TileSet filled;
            for (const Site& site : land.sites) filled.insert(site.tile);
            for (const Foe& foe : land.foes) filled.insert(foe.tile);
            EXPECT_TRUE(filled == ground.all("$mP"));
            EXPECT_EQ(filled.tiles().size(), land.sites.size() + land.foes.size());
        }
    }
}

TEST(Salting, GivesEachContinentItsOwnArtifacts) {
    const std::array<Artifacts, 4> expected{{{Artifact::ring, Artifact::articles},
                                             {Artifact::shield, Artifact::anchor},
                                             {Artifact::crown, Artifact::book},
                                             {Artifact::amulet, Artifact::sword}}};
    const State state = salted(1);
    for (int id = 0; id < 4; ++id) {
        Artifacts found;
        for (const Site& site : state.lands[id].sites) {
            if (site.kind == SiteKind::artifact) found.add(site.artifact);
        }
        EXPECT_EQ(found.bits(), expected[id].bits());
    }
}

TEST(Salting, FillsTheFixedDwellingsThenDrawsFromTheRangeButNoCastleTroop) {
    const std::array<std::vector<int>, 4> fixed{{{0x00, 0x01, 0x07, 0x04, 0x03, 0x06},
                                                 {0x0C, 0x05, 0x0B, 0x09, 0x0F, 0x09},
                                                 {0x0D, 0x10, 0x11, 0x13},
                                                 {0x16, 0x15, 0x14, 0x18, 0x17}}};
    std::array<std::set<int>, 4> drawn;
    for (int seed = 1; seed <= 50; ++seed) {
        const State state = salted(seed);
        for (int id = 0; id < 4; ++id) {
            std::vector<int> troops;
            for (const Site& site : state.lands[id].sites) {
                if (site.kind != SiteKind::dwelling) continue;
                troops.push_back(index_of(site.troop));
                EXPECT_EQ(site.stock, state.tables().troops[site.troop].max_population);
            }
            drawn[id].insert(troops.begin() + std::ssize(fixed[id]), troops.begin() + 10);
            troops.resize(fixed[id].size());
            EXPECT_EQ(troops, fixed[id]);
        }
        EXPECT_EQ(state.lands[0].site_at({27, 11})->troop, Troop::peasants);
    }
    EXPECT_THAT(drawn[0], ElementsAre(0, 1, 3, 4, 5, 6, 7, 9, 11, 12, 13));
    EXPECT_THAT(drawn[1], ElementsAre(1, 3, 4, 5, 6, 7, 9, 11, 12, 13));
    EXPECT_THAT(drawn[2], ElementsAre(3, 4, 5, 6, 7, 9, 11, 12, 13));
    EXPECT_THAT(drawn[3], ElementsAre(20, 21, 22, 23, 24));
}

TEST(Salting, KeepsBuildingsOutOfTheOnlyWayIn) {
    test::SampleWorld world;
    world.draw(0, 20, 32, "^^^").draw(0, 20, 31, "^.^").draw(0, 20, 30, "^$^");
    const SharedContent content = content_of(world);
    for (int seed = 1; seed <= 40; ++seed) {
        const State state = new_game(content, {.seed = static_cast<std::uint64_t>(seed)});
        const Site* site = state.lands[0].site_at({21, 30});
        EXPECT_TRUE(site == nullptr || !site->is_building());
    }
}

TEST(Salting, SellsEverySpellSomewhereAndBridgeInHuntersville) {
    for (int seed = 1; seed <= 30; ++seed) {
        const State state = salted(seed);
        std::set<Spell> sold;
        for (const Town& town : state.towns) sold.insert(town.spell);
        EXPECT_EQ(sold.size(), 14);
        EXPECT_EQ(state.towns[0x15].spell, Spell::bridge);
    }
}

TEST(Salting, SeatsSixFourFourAndThreeVillainsAndFillsTheOtherCastles) {
    std::set<int> lairs_of_the_first;
    for (int seed = 1; seed <= 100; ++seed) {
        const State state = salted(seed);
        std::array<int, 4> villains{};
        for (int id = 0; id < 26; ++id) {
            const Castle& castle = state.castles[id];
            EXPECT_EQ(castle.army.size(), 5);
            if (!castle.holder.villain) continue;
            ++villains[test::castle_continents[id]];
            EXPECT_TRUE(castle.army == state.tables().villains[*castle.holder.villain].army);
            if (castle.holder.villain == 0) lairs_of_the_first.insert(id);
        }
        EXPECT_THAT(villains, ElementsAre(6, 4, 4, 3));
    }
    EXPECT_EQ(lairs_of_the_first.size(), 11);
}

TEST(Salting, HidesTheScepterUnderGrassAndSeldomOnTheLastContinent) {
    State state = salted(1);
    std::array<int, 4> games{};
    for (int game = 0; game < 6020; ++game) {
        hide_scepter(state);
        ++games[state.scepter.continent];
        ASSERT_THAT(letter_of(state.world()[state.scepter]), testing::AnyOf('.', ','));
    }
    for (int id = 0; id < 3; ++id) EXPECT_NEAR(games[id], 2000, 130);
    EXPECT_NEAR(games[3], 20, 15);
}

TEST(Salting, TheOrbBugLeavesAChestForTheFirstOrbAndChangesNothingElse) {
    const State sound = salted(5);
    State bugged = new_game(shipped_content(), {.seed = 5, .options = {.orb_bug = true}});
    const Tile tile = std::ranges::find(sound.lands[0].sites, SiteKind::orb, &Site::kind)->tile;
    EXPECT_EQ(bugged.lands[0].site_at(tile)->kind, SiteKind::chest);
    bugged.lands[0].site_at(tile)->kind = SiteKind::orb;
    EXPECT_EQ(hash_of(bugged.lands), hash_of(sound.lands));
}

TEST(Salting, DependsOnTheSeedAlone) {
    EXPECT_EQ(Rules::hash(salted(9)), Rules::hash(salted(9)));
    EXPECT_NE(hash_of(salted(9).lands), hash_of(salted(10).lands));
}

constexpr std::array<std::array<int, 5>, 4> family_ids{{{0x00, 0x03, 0x0B, 0x10, 0x14},
                                                        {0x01, 0x06, 0x09, 0x11, 0x13},
                                                        {0x07, 0x0C, 0x0F, 0x16, 0x18},
                                                        {0x04, 0x05, 0x0D, 0x15, 0x17}}};

TEST(WildArmies, FollowTheOddsOfEachContinent) {
    constexpr std::array<std::array<int, 5>, 4> odds{
        {{60, 30, 8, 2, 0}, {20, 50, 25, 4, 1}, {10, 10, 30, 40, 10}, {3, 3, 4, 30, 60}}};
    Random random(1);
    for (int continent = 0; continent < 4; ++continent) {
        std::array<int, troop_count> rolled{};
        for (int roll = 0; roll < 400'000; ++roll) {
            ++rolled[index_of(roll_stack(shipped_tables().foes, continent, random).troop)];
        }
        for (const auto& family : family_ids) {
            for (int index = 0; index < 5; ++index) {
                const int percent = odds[continent][index];
                EXPECT_NEAR(rolled[family[index]], percent * 1000, 130 * std::sqrt(percent));
            }
        }
    }
}

TEST(WildArmies, TakeTheirSizesFromTheTableWithOneMadeTwo) {
    const std::map<int, std::array<int, 4>> sizes{{0x00, {0x0A, 0x14, 0x32, 0x64}},
                                                  {0x01, {0x14, 0x32, 0x64, 0x7F}},
                                                  {0x03, {5, 0x0F, 0x1E, 0x50}},
                                                  {0x04, {5, 0x0A, 0x19, 0x32}},
                                                  {0x05, {5, 0x0A, 0x19, 0x4B}},
                                                  {0x06, {0x0A, 0x19, 0x32, 0x64}},
                                                  {0x07, {5, 0x0F, 0x1E, 0x50}},
                                                  {0x09, {5, 0x0A, 0x19, 0x32}},
                                                  {0x0B, {4, 8, 0x0F, 0x1E}},
                                                  {0x0C, {4, 0x0A, 0x14, 0x32}},
                                                  {0x0D, {2, 4, 0x0A, 0x14}},
                                                  {0x0F, {2, 4, 8, 0x0F}},
                                                  {0x10, {2, 4, 0x0A, 0x14}},
                                                  {0x11, {2, 4, 8, 0x0F}},
                                                  {0x13, {2, 3, 6, 0x0A}},
                                                  {0x14, {2, 2, 4, 8}},
                                                  {0x15, {2, 4, 0x0A, 0x19}},
                                                  {0x16, {2, 2, 5, 0x0A}},
                                                  {0x17, {2, 2, 4, 8}},
                                                  {0x18, {2, 2, 2, 2}}};
    Random random(2);
    for (int roll = 0; roll < 20'000; ++roll) {
        const Stack stack = roll_stack(shipped_tables().foes, roll % 4, random);
        ASSERT_EQ(stack.count, sizes.at(index_of(stack.troop))[roll % 4]);
    }
}

TEST(WildArmies, FoesHaveThreeDifferentTroopsAndGarrisonsMayRepeat) {
    const auto kinds = [](const Army& army) {
        std::set<Troop> troops;
        for (const Stack& stack : army) troops.insert(stack.troop);
        return troops.size();
    };
    Random random(3);
    int repeats = 0;
    for (int roll = 0; roll < 200; ++roll) {
        const Army foe = roll_foe(shipped_tables().foes, 0, random);
        EXPECT_EQ(foe.size(), 3);
        EXPECT_EQ(kinds(foe), 3);
        if (kinds(roll_garrison(shipped_tables().foes, 0, random)) < 5) ++repeats;
    }
    EXPECT_GT(repeats, 100);
}

}  // namespace

}  // namespace regalia::bounty::adventure
