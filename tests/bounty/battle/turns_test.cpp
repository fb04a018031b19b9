#include "bounty/battle/stalemate.h"

#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

TEST(Turns, GoBySlotAndThenTheEnemyPlaysItsWholeSide) {
    Scene scene({{dwarves, 1}, {cavalry, 1}}, {{zombies, 1}, {gnomes, 1}});
    EXPECT_EQ(scene.battle.acting, ours(0));
    scene.pass();
    EXPECT_EQ(scene.battle.acting, ours(1));
    scene.pass();
    const std::vector<Event> steps = scene.all(EventKind::walked);
    ASSERT_EQ(steps.size(), 2);
    EXPECT_EQ(steps[0].unit, theirs(0));
    EXPECT_EQ(steps[1].unit, theirs(1));
    EXPECT_EQ(scene.battle.acting, ours(0));
    EXPECT_EQ(scene.battle.round, 2);
    EXPECT_EQ(scene.battle.steps, 4);
}

TEST(Walking, TakesSingleStepsUntilTheMovesRunOut) {
    auto setup = setup_of({{militia, 1}, {militia, 1}}, {{zombies, 1}});
    setup.obstacles = Cells{cell_at(1, 0)};
    Scene scene(setup);
    EXPECT_EQ(scene.refusal(Action::walk, 2, 0), "that cell is not next to the stack");
    EXPECT_EQ(scene.refusal(Action::walk, 1, 0), "that cell is blocked");
    EXPECT_EQ(scene.refusal(Action::walk, 0, 1), "a stack stands there");
    EXPECT_EQ(scene.refusal(Action::attack, 0, 1), "there is no enemy there");
    EXPECT_EQ(scene.refusal(Action::attack, 5, 0), "that cell is not next to the stack");
    scene.walk(1, 1);
    EXPECT_EQ(scene.battle.acting, ours(0));
    scene.walk(2, 2);
    EXPECT_EQ(scene.battle.acting, ours(1));
}

TEST(Waiting, PutsAStackLastWithItsMovesAndTheSecondTimePasses) {
    Scene scene({{wolves, 1}, {militia, 1}, {militia, 1}}, {{zombies, 1}});
    scene.walk(1, 0);
    scene.wait();
    scene.wait();
    EXPECT_EQ(scene.battle.acting, ours(2));
    scene.pass();
    EXPECT_EQ(scene.battle.acting, ours(0));
    EXPECT_EQ(scene[ours(0)].moves, 2);
    scene.wait();
    EXPECT_EQ(scene.battle.acting, ours(1));
    scene.wait();
    EXPECT_EQ(scene.battle.round, 2);
}

TEST(Flying, GoesAnywhereFreeOnceAndLeavesTheMove) {
    Scene scene({{sprites, 9}, {militia, 1}}, {{zombies, 1, 1, 0}, {zombies, 1, 5, 4}});
    EXPECT_EQ(scene.refusal(Action::fly, 5, 4), "a stack stands there");
    scene.fly(4, 4);
    EXPECT_EQ(scene.refusal(Action::fly, 3, 3), "the stack has flown this turn");
    scene.attack(theirs(1));
    EXPECT_EQ(scene.refusal(Action::fly, 3, 3), "this troop cannot fly");
}

TEST(Shooting, NeedsShotsAndRoomButAllowsAStepFirst) {
    Scene scene({{archers, 1, 1, 1}, {militia, 1, 0, 4}}, {{zombies, 9, 2, 2}});
    EXPECT_EQ(scene.refusal(Action::shoot, 2, 2), "an enemy is too close to shoot");
    scene.walk(0, 0);
    scene[ours()].shots = 0;
    EXPECT_EQ(scene.refusal(Action::shoot, 2, 2), "the stack has no shots left");
    scene[ours()].shots = 12;
    scene.shoot();
    EXPECT_EQ(scene[ours()].shots, 11);
    EXPECT_EQ(scene.refusal(Action::shoot, 2, 2), "this troop cannot shoot");
}

Scene led_by(int leadership, battle::Setup setup) {
    setup.hero.leadership = leadership;
    return Scene(setup);
}

TEST(Control, IsLostOnlyAboveTheLeadership) {
    const auto setup = setup_of({{militia, 50}, {peasants, 1, 0, 4}}, {{dwarves, 9}});
    EXPECT_EQ(led_by(100, setup).battle.acting, ours(0));
    EXPECT_EQ(led_by(99, setup).battle.acting, ours(1));
}

TEST(Control, AStackWithoutItAttacksFriendsAndHasNoMorale) {
    const Scene scene =
        led_by(100, setup_of({{gnomes, 100}, {dwarves, 5}, {sprites, 1, 0, 4}}, {{ogres, 9}}));
    const Event blow = scene.first(EventKind::struck);
    EXPECT_EQ(blow.unit, ours(1));
    EXPECT_THAT(blow.damage, testing::AnyOf(40, 80, 120));  // High morale would give 60, 120, 180.
    EXPECT_EQ(scene.first(EventKind::retaliated).unit, ours(0));
}

TEST(Control, AFriendWithoutItStopsShooting) {
    const Scene scene = led_by(10, setup_of({{archers, 1}, {militia, 6}}, {{ogres, 9}}));
    EXPECT_EQ(scene.refusal(Action::shoot, 5, 0), "an enemy is too close to shoot");
}

TEST(Control, ComesBackWithLosses) {
    // The blow is answered with 10 damage, which leaves 19 zombies: 95 hit points.
    Scene scene = led_by(100, setup_of({{zombies, 21}, {militia, 1, 0, 4}}, {{zombies, 10, 1, 0}}));
    scene.pass();
    EXPECT_EQ(scene.first(EventKind::regained_control).unit, ours(0));
    EXPECT_EQ(scene.battle.acting, ours(0));
}

battle::Setup walled_apart() {
    auto setup = setup_of({{militia, 5}}, {{wolves, 5}});
    setup.obstacles = column(2);
    return setup;
}

TEST(Stalemate, EndsAnAutomaticBattleThatNobodyCanReach) {
    Scene scene(walled_apart());
    play_out(scene.battle);
    EXPECT_EQ(scene.battle.ending, Ending::stalemate);
    EXPECT_EQ(scene.battle.round, stalemate_rounds + 1);
    EXPECT_EQ(led_by(0, walled_apart()).battle.ending, Ending::stalemate);
}

TEST(Stalemate, EndsEndlessRegeneration) {
    Scene scene({{trolls, 1}}, {{trolls, 1}});
    play_out(scene.battle);
    EXPECT_EQ(scene.battle.ending, Ending::stalemate);
}

TEST(Stalemate, SparesASlowFight) {
    Scene scene({{ogres, 1}}, {{ogres, 1}});
    scene[ours()].figures.melee = scene[theirs()].figures.melee = {2, 2};
    scene[ours()].figures.hit_points = 1000;
    scene[theirs()].figures.hit_points = 900;
    play_out(scene.battle);
    EXPECT_TRUE(scene.battle.won());
}

TEST(Stalemate, NeverEndsABattleFoughtByHand) {
    Scene scene(walled_apart());
    while (!is_stalling(scene.battle)) scene.order({Action::automatic});
    for (int round = 0; round < 3 * stalemate_rounds; ++round) scene.pass();
    EXPECT_FALSE(scene.battle.ending || is_stalling(scene.battle));
}

}  // namespace
}  // namespace regalia::bounty::battle
