#include "monarch/rules/bases.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

const Rows surrounded_base{"aaa", "aAa", "aaa"};

/// What a lone base at (2, 2) releases in so many passes, with each unit taken away at once.
/// Each entry is the pass and the unit's strength.
std::vector<std::pair<int, int>> releases_of(const Rows& rows, int passes) {
    Scene scene(rows);
    scene.play(SetDefaultOrder{blue, {Order::standby}});
    std::vector<std::pair<int, int>> releases;
    for (int pass = 1; pass <= passes; ++pass) {
        scene.pass({2, 2});
        if (const Unit* unit = scene.state.units.at({2, 2})) {
            releases.emplace_back(pass, unit->strength);
            scene.state.units.remove(*unit);
        }
    }
    return releases;
}

TEST(Bases, GrowByOneMoreThanTheirOwnTerritoryAround) {
    Scene scene({"aab", "~Af", ":Aa"});
    scene.set_value({2, 2}, 10);
    scene.pass({2, 2});
    EXPECT_EQ(scene.value({2, 2}), 10 + 3 + 1);
}

TEST(Bases, ClaimOnReachingSixteenTimesTheirGrowthAndKeepTheirPeople) {
    Scene scene({"aA."});
    scene.set_value({2, 1}, 28);
    scene.set_value({3, 1}, 7);
    scene.pass({2, 1});
    EXPECT_EQ(scene.symbol({3, 1}), '.');
    scene.pass({2, 1});
    EXPECT_EQ(scene.symbol({3, 1}), 'a');
    EXPECT_EQ(scene.value({3, 1}), 100);
    EXPECT_EQ(scene.value({2, 1}), 2 * 16);
    EXPECT_EQ(scene.state.units.at({2, 1}), nullptr);
}

TEST(Bases, ClaimWestEastNorthSouthAndThenTheCornersClockwise) {
    Scene scene({"...", ".A.", "..."});
    for (const Tile next : {Tile{1, 2}, {3, 2}, {2, 1}, {2, 3}, {1, 1}, {3, 1}, {3, 3}, {1, 3}}) {
        EXPECT_EQ(scene.symbol(next), '.');
        scene.set_value({2, 2}, 150);
        scene.pass({2, 2});
        EXPECT_EQ(scene.symbol(next), 'a');
    }
}

TEST(Bases, TakeOthersTerritoryEvenAnAllysOnlyWhenNoPlainIsLeft) {
    Scene scene({"bA."});
    scene.play(ChooseAlly{red});
    scene.set_value({2, 1}, 100);
    scene.pass({2, 1});
    EXPECT_THAT(scene.map(), ElementsAre("bAa"));
    scene.pass({2, 1});
    EXPECT_THAT(scene.map(), ElementsAre("aAa"));
}

TEST(Bases, ReleaseAllButOneOnAutoWhenNothingCanBeClaimed) {
    Scene scene({"A"});
    scene.run();
    EXPECT_THAT(scene.amounts(EventKind::unit_released), ElementsAre(16 + 1 - 1));
    EXPECT_EQ(scene.value({1, 1}), 1);
    EXPECT_FALSE(scene.state.units.at({1, 1})->job.ordered);
}

TEST(Bases, ReleaseAfterClaimingOnlyFrom200AndCapAt255) {
    for (const auto& [start, left] : {std::pair{197, 199}, {198, 1}, {255, 1}}) {
        Scene scene({"aA."});
        scene.set_value({2, 1}, start);
        scene.run();
        EXPECT_EQ(scene.symbol({3, 1}), 'a');
        EXPECT_EQ(scene.value({2, 1}), left);
        if (start == 255) {
            EXPECT_THAT(scene.amounts(EventKind::unit_released), ElementsAre(254));
        }
    }
}

TEST(Bases, GiveTheirWholePopulationToAFriendOnThemUpTo100000) {
    Scene scene({"A", "^", "A"});
    const Unit& small = scene.add(blue, {1, 1}, 100);
    const Unit& large = scene.add(blue, {1, 3}, 99'990);
    scene.run();
    EXPECT_EQ(small.strength, 100 + 17);
    EXPECT_EQ(large.strength, 100'000);
    EXPECT_EQ(scene.value({1, 1}), 1);
}

TEST(Bases, KeepTheirPeopleUnderAnotherSidesUnit) {
    Scene scene({"A"});
    scene.play(ChooseAlly{red});
    const Unit& ally = scene.add(red, {1, 1}, 100);
    scene.run();
    EXPECT_EQ(scene.value({1, 1}), 17);
    EXPECT_EQ(ally.strength, 99);
}

TEST(Bases, KeepTheirPeopleWhileEverySlotIsTakenAndTryAgain) {
    Scene scene({"A"});
    scene.fill_slots();
    scene.set_value({1, 1}, 254);
    scene.pass({1, 1}, 2);
    EXPECT_EQ(scene.value({1, 1}), 255);
    scene.state.units.remove(scene.state.units[UnitId{63}]);
    scene.pass({1, 1});
    EXPECT_THAT(scene.amounts(EventKind::unit_released, Tile{1, 1}), ElementsAre(254));
}

TEST(Bases, ASurroundedBaseReleases143To151EverySixteenPassesAfterItsFirst) {
    // It starts at 144 and gains 9; afterwards 1 + 16 x 9 = 145 is the first count past 144.
    EXPECT_THAT(
        releases_of(surrounded_base, 49),
        ElementsAre(std::pair{1, 152}, std::pair{17, 144}, std::pair{33, 144}, std::pair{49, 144}));
}

TEST(Bases, ABaseWithThreeTilesReleasesAbout63EverySixteenPasses) {
    // It starts at 64 and gains 4; afterwards 1 + 16 x 4 = 65 is the first count past 64.
    EXPECT_THAT(releases_of({"aaa", "~A~", "fff"}, 33),
                ElementsAre(std::pair{1, 67}, std::pair{17, 64}, std::pair{33, 64}));
}

TEST(BaseSites, ArePlainOrAnyonesTerritoryThatTouchesNoOwnOrAlliedBase) {
    Scene scene({".ab:f=oA..B..C."});
    scene.play(ChooseAlly{red});
    std::string sites;
    for (int x = 1; x <= 15; ++x) sites += is_base_site(scene.state, blue, {x, 1}) ? '+' : '-';
    EXPECT_EQ(sites, "+++---------+-+");
}

TEST(BaseSites, ACornerCountsAsTouching) {
    const Scene scene({"A..", "..."});
    EXPECT_FALSE(is_base_site(scene.state, blue, {2, 2}));
    EXPECT_TRUE(is_base_site(scene.state, blue, {3, 2}));
}

}  // namespace
}  // namespace regalia::monarch
