#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

/// Passes for the hero's whole side; the events are then the enemy's turn.
Scene after_enemy_turn(Scene scene) {
    while (scene.battle.round == 1 && !scene.battle.ending) scene.pass();
    return scene;
}

TEST(CombatAi, StrikesTheAdjacentTroopWithTheFewestHitPoints) {
    const Scene scene = after_enemy_turn(
        {{{militia, 900, 2, 1}, {archers, 1, 2, 2}, {peasants, 1}}, {{orcs, 5, 3, 2}}});
    EXPECT_EQ(scene.first(EventKind::struck).unit, ours(0));
    EXPECT_TRUE(scene.all(EventKind::shot).empty());
}

TEST(CombatAi, ShootsTheWeakestShooterFirst) {
    const Scene scene = after_enemy_turn({{{peasants, 9}, {orcs, 9}, {giants, 1}}, {{elves, 1}}});
    EXPECT_EQ(scene.first(EventKind::shot).unit, ours(1));
}

TEST(CombatAi, CountsNoShooterWithoutShotsAndTakesTheLaterOfEquals) {
    Scene scene({{peasants, 9}, {sprites, 9}, {orcs, 9}}, {{elves, 1}});
    scene[ours(2)].shots = 0;
    EXPECT_EQ(after_enemy_turn(scene).first(EventKind::shot).unit, ours(1));
}

TEST(CombatAi, WalksStraightAtItsTargetAndStrikesWithAMoveLeft) {
    const Scene scene = after_enemy_turn({{{peasants, 99, 2, 3}}, {{wolves, 1}}});
    const std::vector<Event> steps = scene.all(EventKind::walked);
    ASSERT_EQ(steps.size(), 2);
    EXPECT_EQ(steps[0].cell, cell_at(4, 1));
    EXPECT_EQ(steps[1].cell, cell_at(3, 2));
    EXPECT_EQ(scene.all(EventKind::struck).size(), 1);
}

TEST(CombatAi, StrikesWhoeverItMeetsOnTheWay) {
    const Scene scene = after_enemy_turn({{{peasants, 9}, {ogres, 9, 3, 1}}, {{wolves, 1}}});
    EXPECT_EQ(scene.first(EventKind::struck).unit, ours(1));
}

TEST(CombatAi, WaitsAndThenPassesIfNoStepIsNearer) {
    auto setup = setup_of({{peasants, 9}}, {{wolves, 1}});
    setup.obstacles = Cells{cell_at(4, 0), cell_at(4, 1)};
    const Scene scene = after_enemy_turn(Scene(setup));
    EXPECT_TRUE(scene.all(EventKind::walked).empty());
    EXPECT_EQ(scene.first(EventKind::waited).unit, theirs());
    EXPECT_EQ(scene.all(EventKind::passed).back().unit, theirs());
}

TEST(CombatAi, FliesToTheNearSideOfItsTargetAndStrikes) {
    const Scene scene = after_enemy_turn({{{peasants, 99, 1, 2}}, {{sprites, 1}}});
    EXPECT_EQ(scene.first(EventKind::flew).cell, cell_at(2, 1));
    EXPECT_EQ(scene.first(EventKind::struck).unit, ours());
}

TEST(CombatAi, AFlyerWaitsIfItsTargetIsRinged) {
    const Scene scene = after_enemy_turn(
        {{{archers, 1}, {ogres, 1}, {ogres, 1, 1, 0}, {ogres, 1, 1, 1}}, {{sprites, 1}}});
    EXPECT_TRUE(scene.all(EventKind::flew).empty());
    EXPECT_EQ(scene.first(EventKind::waited).unit, theirs());
}

}  // namespace
}  // namespace regalia::bounty::battle
