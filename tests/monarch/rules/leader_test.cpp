#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Blue's castle is at (2, 2), its gate at (2, 3), and a street runs from (1, 4) to (12, 4).
const Rows leaders_street{"^^^", "^1^", "^^^", "::::::::::::"};

TEST(NationalPopulation, IsBasesAndUnitsWithoutTheLeaderUpTo100000) {
    Scene scene({"^^^^A::"});
    scene.add(blue, {7, 1}, 101);
    scene.run();
    EXPECT_EQ(scene.state.kingdom(blue).population, 1'000 + 16 + 100);
    scene.add(blue, {6, 1}, 100'000);
    scene.run();
    EXPECT_EQ(scene.state.kingdom(blue).population, 100'000);
}

TEST(Leader, AtHomeGainsAnEighthOfTheGapToItsPeopleEachTick) {
    Scene scene(leaders_street);
    scene.set_reserve(blue, 1'800);
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 1'000 + 800 / 8);
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 1'100 + 700 / 8);
    EXPECT_EQ(scene.state.kingdom(blue).population, 1'800);
}

TEST(Leader, SplitsOffAQuarterWhenItsPeopleAreUnderHalfOfIt) {
    Scene scene(leaders_street);
    scene.set_reserve(blue, 500);
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 1'000);
    scene.set_reserve(blue, 499);
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 750);
    EXPECT_THAT(scene.amounts(EventKind::leader_split, Tile{2, 3}), ElementsAre(250));
}

TEST(Leader, DoesNotSplitWithoutAFreeGateAndAFreeSlot) {
    Scene blocked(leaders_street);
    blocked.add(blue, {2, 3}, 50);
    Scene full(leaders_street);
    full.fill_slots();
    for (Scene* scene : {&blocked, &full}) {
        scene->set_reserve(blue, 100);
        scene->run();
        EXPECT_EQ(scene->leader(blue).strength, 1'000);
    }
}

TEST(Leader, AwayNeitherHealsNorSplitsButSuffersAttrition) {
    for (const int people : {100, 2'000}) {
        Scene scene(leaders_street);
        scene.set_reserve(blue, people);
        scene.state.units.move(scene.leader(blue), {5, 4});
        scene.run();
        EXPECT_EQ(scene.leader(blue).strength, 1'000 - 4);
    }
}

TEST(Leader, PaysUpkeepOnAnOwnBase) {
    Scene scene({"^^^^A"});
    scene.state.units.move(scene.leader(blue), {5, 1});
    scene.leader(blue).strength = 4'096;
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 4'096);
    EXPECT_EQ(scene.funds(), 5'000 - 2);
}

TEST(Leader, AbsorbsFriendsAndAttacksBasesOnItsWay) {
    Scene scene({"^^^", "^1^", "^^^", "^:^", "^B^", "^:^"});
    scene.set_value({2, 5}, 4);
    scene.add(blue, {2, 3}, 2'000);
    scene.order(scene.leader(blue), Order::move, {2, 6});
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 3'000);
    scene.run(4);
    EXPECT_EQ(scene.symbol({2, 5}), '.');
    EXPECT_EQ(scene.leader(blue).at, (Tile{2, 6}));
}

TEST(Leader, ThePlayersMovesOnlyWhenOrdered) {
    Scene scene(leaders_street);
    scene.order(scene.leader(blue), Order::move, {5, 4});
    scene.run(30);
    EXPECT_EQ(scene.leader(blue).at, (Tile{5, 4}));
}

TEST(Leader, StrikesFromItsCastleAndAnAttackOnItRaisesTheAlarm) {
    Scene scene(leaders_street);
    const Unit& enemy = scene.add(red, {2, 3}, 1'000);
    scene.run();
    EXPECT_EQ(enemy.strength, 749 - 3 - (906 / 8 + 1));  // Its blow is 746 / 8 + 1 = 94.
    EXPECT_EQ(scene.leader(blue).strength, 906);
    EXPECT_EQ(scene.amounts(EventKind::leader_attacked).size(), 1U);
}

/// Whether a computer's leader of 1,000 steps out when enemies stand at these places.
bool sallies_against(const std::vector<std::pair<Tile, int>>& enemies) {
    Scene scene(leaders_street);
    scene.make_computer(blue);
    for (const auto& [tile, strength] : enemies) scene.add(red, tile, strength);
    scene.run();
    return !scene.leader(blue).route.empty();
}

TEST(ComputerLeader, StepsOutOnlyAgainstWeakerEnemiesNextToTheTileOutsideItsGate) {
    EXPECT_FALSE(sallies_against({}));
    EXPECT_FALSE(sallies_against({{{4, 4}, 100}}));
    EXPECT_TRUE(sallies_against({{{1, 4}, 500}, {{3, 4}, 499}}));
    EXPECT_FALSE(sallies_against({{{1, 4}, 500}, {{3, 4}, 500}}));
}

TEST(ComputerLeader, StaysInWhileItsGateIsThreatened) {
    EXPECT_FALSE(sallies_against({{{1, 4}, 100}, {{2, 4}, 2'000}}));
}

TEST(ComputerLeader, FightsFromTheGateAndGoesBackIn) {
    Scene scene(leaders_street);
    scene.make_computer(blue);
    const Unit& enemy = scene.add(red, {3, 4}, 100, west);
    scene.run();
    scene.order(enemy, Order::standby, {2, 4});
    scene.run();
    EXPECT_EQ(scene.leader(blue).at, (Tile{2, 3}));
    scene.run();
    EXPECT_FALSE(enemy.alive());
    scene.run(3);  // It plans, turns and steps.
    EXPECT_EQ(scene.leader(blue).at, (Tile{2, 2}));
}

TEST(ComputerLeader, WalksHomeWithTwiceTheDistanceAndOtherwiseCallsForHelpFromABase) {
    for (const int strength : {20, 19}) {
        Scene scene({"^^^", "^1^", "^^^", ":::::::::::A"});
        scene.make_computer(blue);
        scene.state.units.move(scene.leader(blue), {10, 4});  // 8 + 2 steps from home.
        scene.leader(blue).strength = before_attrition(strength);
        scene.run();
        EXPECT_EQ(scene.leader(blue).job.target, (strength == 20 ? Tile{2, 2} : Tile{12, 4}));
        EXPECT_EQ(scene.state.kingdom(blue).calling_for_help, strength == 19);
    }
}

TEST(ComputerLeader, StepsAwayFromDangerOutsideItsCastle) {
    Scene scene(leaders_street);
    scene.make_computer(blue);
    scene.state.units.move(scene.leader(blue), {6, 4});
    scene.leader(blue).facing = east;
    scene.add(red, {5, 4}, 2'000);
    scene.run();
    EXPECT_EQ(scene.leader(blue).at, (Tile{7, 4}));
}

}  // namespace
}  // namespace regalia::monarch
