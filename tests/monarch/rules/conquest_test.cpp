#include "monarch/rules/combat.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Red's castle, with land of its own out of everyone's way.
const Rows reds_realm{"^^^^^^^^^^^^bBb^b", "^2^", "^^^", ":::^:"};

/// Kills red's leader and plays until its body is gone.
void topple_red(Scene& scene, std::optional<Side> killer) {
    scene.set_value({14, 1}, 10);
    kill(scene.state, scene.leader(red), killer, {});
    scene.run_until(EventKind::kingdom_fell);
}

TEST(Conquest, AKingdomFallsToTheKillerWhenItsLeadersBodyIsGone) {
    Scene scene(reds_realm);
    scene.leader(red).facing = north;
    scene.add(blue, {2, 3}, 20'000, north);
    scene.run();
    EXPECT_FALSE(scene.leader(red).alive());
    EXPECT_EQ(scene.run_until(EventKind::kingdom_fell), 4);
    EXPECT_EQ(scene.state.kingdom(red).heir, blue);
    EXPECT_EQ(scene.funds(blue), 10'000);
    EXPECT_EQ(scene.funds(red), 0);
}

TEST(Conquest, InheritedFundsStopAt100000) {
    Scene scene(reds_realm);
    scene.funds(blue) = 97'000;
    topple_red(scene, blue);
    EXPECT_EQ(scene.funds(blue), 100'000);
}

TEST(Conquest, AllNineCastleTilesBecomePlain) {
    Scene scene({"^^^", "^2^", "^^^"});
    topple_red(scene, blue);
    EXPECT_THAT(scene.map(), ElementsAre("...", "...", "..."));
}

TEST(Conquest, LandChangesHandsAsTheSweepReachesItAndABaseBringsItsNeighbours) {
    Scene scene(reds_realm);
    topple_red(scene, blue);  // In tick 4, when the sweep is at tile 572, in column 11.
    EXPECT_EQ(scene.map()[0].substr(12), "bBb^b");
    scene.run();  // Up to tile 715, in column 14.
    EXPECT_EQ(scene.map()[0].substr(12), "aAa^b");
    EXPECT_EQ(scene.value({14, 1}), 10);
    scene.run();
    EXPECT_EQ(scene.map()[0].substr(12), "aAa^a");
}

TEST(Conquest, UnitsGoOverAtTheirNextActionOnStandbyForAPlayerAndAutoForAComputer) {
    for (const Seat seat : {Seat::human, Seat::computer}) {
        Scene scene(reds_realm);
        scene.state.kingdom(gold).seat = seat;
        const Unit& unit = scene.add(red, {5, 4}, 100);
        scene.order(unit, Order::hold, {5, 4});
        topple_red(scene, gold);
        EXPECT_EQ(unit.side, red);
        scene.run();
        EXPECT_EQ(unit.side, gold);
        EXPECT_EQ(unit.job.order, seat == Seat::human ? Order::standby : Order::automatic);
    }
}

TEST(Conquest, UnitsAreNotAttackedWhileTheyChangeSides) {
    Scene scene(reds_realm);
    Unit& enemy = scene.add(gold, {5, 4}, 1'000);
    scene.add(red, {3, 4}, 100);
    topple_red(scene, blue);
    scene.state.units.move(enemy, {2, 4});
    scene.run();
    EXPECT_THAT(scene.amounts(EventKind::blow), IsEmpty());
}

TEST(Conquest, ALeaderThatDiesOnABaseLeavesAllToItsOwner) {
    Scene scene({"^^^^:C"});
    scene.state.units.move(scene.leader(red), {5, 1});
    scene.leader(red).strength = 10;
    scene.order(scene.leader(red), Order::move, {6, 1});
    scene.set_value({6, 1}, 14);
    scene.run_until(EventKind::kingdom_fell);
    EXPECT_EQ(scene.state.kingdom(red).heir, gold);
}

TEST(Conquest, ALeaderThatFallsWithABridgeLeavesAllToTheBreaker) {
    Scene scene({":="});
    scene.state.units.move(scene.leader(red), {2, 1});
    scene.play(ChooseAlly{red});  // So that the two do not fight instead.
    scene.order(scene.add(blue, {1, 1}, 5'000), Order::break_bridge, {2, 1});
    scene.run_until(EventKind::kingdom_fell);
    EXPECT_EQ(scene.state.kingdom(red).heir, blue);
}

TEST(Collapse, FollowsWhenMonstersAttritionOrTheKingdomItselfKillTheLeader) {
    for (const std::optional<Side> killer : {std::optional<Side>{}, {monsters}, {red}}) {
        Scene scene(reds_realm);
        const Unit& unit = scene.add(red, {5, 4}, 100);
        topple_red(scene, killer);
        scene.run(2);
        EXPECT_EQ(scene.map()[0].substr(12), "...^.");
        EXPECT_FALSE(scene.exists(unit));
        for (const Side side : {blue, gold, violet}) EXPECT_EQ(scene.funds(side), 5'000);
    }
}

TEST(Collapse, FollowsWhenTheHeirHasFallenToo) {
    Scene scene(reds_realm);
    kill(scene.state, scene.leader(gold), red, {});
    topple_red(scene, gold);
    scene.run(2);
    EXPECT_EQ(scene.map()[0].substr(12), "...^.");
}

TEST(Collapse, ComesToAKingdomWithNoPeopleThoughItsLeaderLives) {
    Scene scene({":^b"});
    scene.state.units.move(scene.leader(red), {1, 1});
    scene.set_reserve(red, 0);
    EXPECT_EQ(scene.run_until(EventKind::leader_died), 1);
    EXPECT_EQ(scene.run_until(EventKind::kingdom_fell), 4);
    EXPECT_EQ(scene.state.kingdom(red).heir, std::nullopt);
    scene.pass({3, 1});
    EXPECT_EQ(scene.symbol({3, 1}), '.');
}

}  // namespace
}  // namespace regalia::monarch
