#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

battle::Setup full_armies() {
    const std::initializer_list<Placed> five{
        {peasants, 1}, {militia, 2}, {dwarves, 3}, {knights, 4}, {dragons, 5}};
    auto setup = setup_of(five, five);
    setup.obstacles.reset();
    return setup;
}

/// Slots from 1, as the hero's digits and the enemy's letters.
std::string picture_of(const Battle& battle) {
    std::string picture;
    for (const Cell cell : all_cells) {
        const std::optional<UnitId> unit = battle.unit_at(cell);
        const char ground = battle.obstacles.has(cell) ? '#' : '.';
        picture += unit ? "12345abcde"[index_of(*unit)] : ground;
        if (x_of(cell) == columns - 1) picture += ' ';
    }
    return picture;
}

TEST(Deployment, InTheFieldIsDownTheTwoEdges) {
    auto setup = full_armies();
    setup.obstacles = Cells();
    EXPECT_EQ(picture_of(Scene(setup).battle), "1....a 2....b 3....c 4....d 5....e ");
}

TEST(Deployment, InASiegeIsBetweenTheWalls) {
    auto setup = full_armies();
    setup.siege = true;
    EXPECT_EQ(picture_of(Scene(setup).battle), "#cabd# #.e..# #....# #534.# ##12## ");
}

TEST(Deployment, RefusesStacksOnObstaclesOrEachOther) {
    EXPECT_EQ(check(setup_of({{elves, 1, 5, 0}}, {{orcs, 1}})), "two stacks stand on one cell");
    auto setup = setup_of({{elves, 1, 0, 0}}, {{orcs, 1}});
    EXPECT_FALSE(check(setup));
    setup.siege = true;
    EXPECT_EQ(check(setup), "a stack stands on an obstacle or a wall");
}

TEST(Obstacles, FillATenthOfTheMiddleColumnsAndCutNothingOff) {
    constexpr int fields = 20'000;
    auto setup = full_armies();
    int obstacles = 0;
    for (setup.seed = 1; setup.seed <= fields; ++setup.seed) {
        const Cells blocked = deploy(setup, shipped_troops(), shipped_spells()).obstacles;
        ASSERT_TRUE((blocked & (column(0) | column(5))).empty());
        Cells reached{cell_at(0, 0)};
        for (int step = 0; step < cell_count; ++step) reached = spread(reached) - blocked;
        ASSERT_EQ(reached | blocked, all_cells);
        obstacles += blocked.size();
    }
    EXPECT_NEAR(obstacles, 2 * fields, 600);
}

TEST(Obstacles, AreNeverRolledUnderAStack) {
    auto setup = setup_of({{elves, 1, 2, 2}}, {{orcs, 1}});
    setup.obstacles.reset();
    const auto buried = [](Scene& scene) { return scene.battle.obstacles.has(cell_at(2, 2)); };
    EXPECT_THAT(over_seeds(setup, buried), testing::ElementsAre(0));
}

TEST(Spoils, AreFiveTimesEachFactorAndFixedAtTheStart) {
    Scene scene({{dragons, 50}}, {{wolves, 10}, {dwarves, 3}, {ghosts, 1}});
    EXPECT_EQ(scene.battle.spoils, 5 * (4 * 10 + 30 * 3 + 40));
    play_out(scene.battle);
    EXPECT_EQ(result_of(scene.battle).spoils, 850);
}

TEST(Victory, OverAnEmptyCastleIsImmediate) {
    EXPECT_TRUE(Scene({{militia, 1}}, {}).battle.won());
}

TEST(GivingUp, IsADefeatAndTheEnemyKeepsItsLosses) {
    Scene scene({{militia, 1}}, {{peasants, 5}, {wolves, 10}});
    scene.cast(Spell::lightning, theirs());
    scene.order({Action::give_up});
    const Result result = result_of(scene.battle);
    EXPECT_FALSE(result.won);
    EXPECT_EQ(result.enemy, (Army{{wolves, 10}}));
    EXPECT_EQ(result.spells[Spell::lightning], 8);
    EXPECT_EQ(check(scene.battle, {Action::pass}), "the battle is over");
}

}  // namespace
}  // namespace regalia::bounty::battle
