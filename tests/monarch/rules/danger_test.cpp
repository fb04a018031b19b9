#include "monarch/rules/danger.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Whether a red unit's plans keep off the tile south of an enemy on blue's castle or in the open.
bool keeps_off(int strength, int enemy_strength, Terrain under_enemy, bool is_leader = false) {
    Scene scene({"^^^^^:^:", "^1^^^:", "^^^"});
    const Tile post = under_enemy == Terrain::castle ? Tile{2, 2} : Tile{6, 1};
    scene.state.board.set({9, 9}, Terrain::road);
    scene.state.units.move(scene.leader(blue), {9, 9});
    if (is_leader) scene.state.units.move(scene.leader(blue), post);
    (is_leader ? scene.leader(blue) : scene.add(blue, post, 1)).strength = enemy_strength;
    return !safe_ground(scene.state, scene.add(red, {8, 1}, strength)).contains(post + south);
}

TEST(PlanningDanger, InTheOpenTakesAQuarterMoreThanTheEnemyUnlessItIsOver52428) {
    EXPECT_TRUE(keeps_off(1'249, 1'000, Terrain::road));
    EXPECT_FALSE(keeps_off(1'250, 1'000, Terrain::road));
    EXPECT_FALSE(keeps_off(100'000, 52'428, Terrain::road));
    EXPECT_TRUE(keeps_off(100'000, 52'429, Terrain::road));
}

TEST(PlanningDanger, OnItsOwnCastleTakesTwiceAUnitAndFourTimesALeader) {
    EXPECT_TRUE(keeps_off(1'999, 1'000, Terrain::castle));
    EXPECT_FALSE(keeps_off(2'000, 1'000, Terrain::castle));
    EXPECT_TRUE(keeps_off(3'999, 1'000, Terrain::castle, true));
    EXPECT_FALSE(keeps_off(4'000, 1'000, Terrain::castle, true));
    EXPECT_TRUE(keeps_off(100'000, 25'000, Terrain::castle, true));
}

TEST(PlanningDanger, ClosesTheFourTilesBesideAnEnemyOnlyWhileItHasNoRoute) {
    Scene scene({":::^:", ":::", ":::"});
    const Unit& enemy = scene.add(blue, {2, 2}, 500);
    const Unit& unit = scene.add(red, {5, 1}, 100);
    const TileSet square = TileSet(enemy.at).widened();
    EXPECT_EQ(square - safe_ground(scene.state, unit), TileSet(enemy.at).beside());
    scene.order(enemy, Order::standby, {1, 1});
    EXPECT_TRUE(safe_ground(scene.state, unit).contains({2, 1}));
}

TEST(PlanningDanger, AnAllyOrAFriendTooBigToMergeWithClosesItsOwnTile) {
    Scene scene({"::::"});
    scene.play(ChooseAlly{red});
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    scene.add(blue, {2, 1}, 99'900);
    scene.add(blue, {3, 1}, 99'901);
    scene.add(red, {4, 1}, 1);
    const TileSet ground = safe_ground(scene.state, unit);
    EXPECT_TRUE(ground.contains({2, 1}));
    EXPECT_FALSE(ground.contains({3, 1}));
    EXPECT_FALSE(ground.contains({4, 1}));
}

TEST(PlanningDanger, SendsAnAutoUnitTheLongWayRound) {
    Scene scene({"^^^:^^^", "::::::f", ":^^^^:^", "::::::^"});
    const Unit& unit = scene.add_auto(blue, {1, 2}, 100);
    scene.add(red, {4, 1}, 500);
    scene.run();
    EXPECT_EQ(unit.route.size(), 2U + 5 + 2);
}

/// Whether blue's unit of 100, allied with red, refuses (3, 1) with another unit at (x, 1).
bool refuses_with(Side side, int x, int strength, bool has_route = false) {
    Scene scene({"::::"});
    scene.play(ChooseAlly{red});
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    if (has_route) scene.order(unit, Order::standby, {2, 1});
    scene.add(side, {x, 1}, strength);
    return is_dangerous(scene.state, unit, {3, 1});
}

TEST(CloseDanger, RefusesATileWithAnAllyAnUnmergeableFriendOrAnEnemyAsStrong) {
    EXPECT_TRUE(refuses_with(red, 3, 1));
    EXPECT_TRUE(refuses_with(blue, 3, 99'901));
    EXPECT_FALSE(refuses_with(blue, 3, 99'900));
    EXPECT_TRUE(refuses_with(gold, 3, 100));
    EXPECT_FALSE(refuses_with(gold, 3, 99));
}

TEST(CloseDanger, RefusesATileBesideAStrongerEnemyOrWithoutARouteBesideAnAlly) {
    EXPECT_TRUE(refuses_with(gold, 4, 101));
    EXPECT_FALSE(refuses_with(gold, 4, 100));
    EXPECT_TRUE(refuses_with(red, 4, 1));
    EXPECT_FALSE(refuses_with(red, 4, 1, true));
}

TEST(CloseDanger, MindsAMovingEnemyOnlyIfItIsHeadingIntoTheTile) {
    for (const Direction facing : {west, east}) {
        Scene scene({":::::"});
        const Unit& enemy = scene.add(red, {4, 1}, 500, facing);
        scene.order(enemy, Order::standby, enemy.at + facing);
        EXPECT_EQ(is_dangerous(scene.state, scene.add(blue, {1, 1}, 100), {3, 1}), facing == west);
    }
}

}  // namespace
}  // namespace regalia::monarch
