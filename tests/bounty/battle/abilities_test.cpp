#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

TEST(Ghosts, GainWhatTheyKillAndKeepIt) {
    Scene scene({{ghosts, 10}}, {{peasants, 4, 1, 0}});
    scene.attack();
    EXPECT_EQ(result_of(scene.battle).army, (Army{{ghosts, 14}}));
}

TEST(Ghosts, GainFromRetaliationToo) {
    Scene scene({{peasants, 4}}, {{ghosts, 10, 1, 0}});
    scene.attack();
    EXPECT_EQ(result_of(scene.battle).enemy, (Army{{ghosts, 14}}));
}

TEST(Ghosts, StopAtTheLargestStack) {
    Scene scene({{ghosts, max_stack_count - 1}}, {{peasants, 4, 1, 0}});
    scene.attack();
    EXPECT_EQ(scene.first(EventKind::absorbed).count, max_stack_count);
}

/// Twenty vampires, `left` of them alive and one hurt, destroy 95 hit points of peasants.
Event drain_with(int left) {
    Scene scene({{vampires, 20}}, {{peasants, 95, 1, 0}});
    scene[ours()].count = left;
    scene[ours()].injury = 5;
    scene[ours()].figures.melee = {20, 20};
    scene.attack();
    return scene.first(EventKind::drained);
}

TEST(Vampires, RegainWholeCreaturesFromWhatTheVictimHad) {
    EXPECT_EQ(drain_with(10).count, 13);
    EXPECT_EQ(drain_with(17).count, 20);
    EXPECT_EQ(drain_with(17).injury, 5);
}

TEST(Vampires, AreHealedAtTheirInitialCountAndNeverCutBack) {
    EXPECT_EQ(drain_with(18).count, 20);
    EXPECT_EQ(drain_with(18).injury, 0);
    EXPECT_EQ(drain_with(25).count, 25);
}

TEST(Vampires, DrainTheVictimsOldInjuryToo) {
    Scene scene({{vampires, 20}}, {{dragons, 1, 1, 0}});
    scene[ours()].count = 1;
    scene[theirs()].injury = 150;
    scene.attack();
    EXPECT_EQ(scene.first(EventKind::drained).amount, 5);  // (150 + 1 or 2) / 30
}

TEST(Demons, HalveElevenTimesInAHundredAlsoWhenRetaliating) {
    constexpr int battles = 20'000;
    auto setup = setup_of({{demons, 1}}, {{demons, 101, 1, 0}});
    int blows = 0;
    int answers = 0;
    for (setup.seed = 1; setup.seed <= battles; ++setup.seed) {
        Scene scene(setup);
        scene.attack();
        const Event blow = scene.first(EventKind::struck);
        ASSERT_EQ(blow.amount, blow.halved ? 51 : 0);
        blows += blow.halved ? 1 : 0;
        answers += scene.first(EventKind::retaliated).halved ? 1 : 0;
    }
    EXPECT_NEAR(blows, 2200, 140);
    EXPECT_NEAR(answers, 2200, 140);
}

TEST(Trolls, HealWhenEitherSidesTurnEnds) {
    Scene scene({{trolls, 5}, {militia, 1, 0, 4}}, {{zombies, 100, 1, 0}, {trolls, 5, 5, 4}});
    scene.cast(Spell::fireball, theirs(1));
    EXPECT_EQ(scene[theirs(1)].injury, 25);
    scene.pass();
    scene.pass();
    EXPECT_EQ(scene.events[1].kind, EventKind::regenerated);
    EXPECT_EQ(scene[theirs(1)].injury, 0);
    // The zombies' 2 x 100 x 3 / 10 = 60 kills one troll, who stays dead.
    EXPECT_EQ(scene.all(EventKind::regenerated).at(1).amount, 10);
    EXPECT_EQ(scene[ours()].count, 4);
    EXPECT_EQ(scene[ours()].injury, 0);
}

TEST(MagicShots, DealAFixedAmount) {
    const auto damage = [](Scene& scene) {
        scene.shoot();
        return scene.first(EventKind::shot).damage;
    };
    EXPECT_THAT(over_seeds(setup_of({{druids, 4}, {militia, 1}}, {{knights, 9}}), damage),
                testing::ElementsAre(20));
    EXPECT_THAT(over_seeds(setup_of({{archmages, 4}, {militia, 1}}, {{knights, 9}}), damage),
                testing::ElementsAre(50));
}

TEST(Dragons, IgnoreMagicShotsWhichAreSpentAnyway) {
    Scene scene({{druids, 99}, {archmages, 99}, {elves, 99}, {militia, 1}}, {{dragons, 9}});
    scene.shoot();
    scene.shoot();
    EXPECT_EQ(scene[theirs()].count, 9);
    EXPECT_EQ(scene[theirs()].injury, 0);
    EXPECT_EQ(scene[ours(0)].shots, 2);
    EXPECT_EQ(scene[ours(1)].shots, 1);
    scene.shoot();
    EXPECT_GT(scene[theirs()].injury, 0);
}

}  // namespace
}  // namespace regalia::bounty::battle
