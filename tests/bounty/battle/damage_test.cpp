#include "bounty/battle/damage.h"

#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

using testing::ElementsAre;

/// The damage of the first stack's blow at the enemy's first. Zombies always roll 2.
std::int64_t blow_of(const battle::Setup& setup) {
    Scene scene(setup);
    scene.attack();
    return scene.first(EventKind::struck).damage;
}

TEST(Damage, IsRollTimesCountTimesSkillOverTen) {
    // 2 x 33 x (2 + 5 - 3) / 10 = 26.4: two pikemen of 10, and 6 over.
    Scene scene({{zombies, 33}}, {{pikemen, 5, 1, 0}});
    scene.attack();
    const Event blow = scene.first(EventKind::struck);
    EXPECT_EQ(blow.damage, 26);
    EXPECT_EQ(blow.amount, 2);
    EXPECT_EQ(blow.count, 3);
    EXPECT_EQ(blow.injury, 6);
}

TEST(Damage, OneRollServesTheWholeStack) {
    const auto damage = [](Scene& scene) {
        scene.attack();
        return scene.first(EventKind::struck).damage;
    };
    // 2-4 x 100 x 5 / 10.
    EXPECT_THAT(over_seeds(setup_of({{pikemen, 100}}, {{dwarves, 50, 1, 0}}), damage),
                ElementsAre(100, 150, 200));
}

TEST(Damage, OldInjuryAddsToTheBlow) {
    Scene scene({{zombies, 33}}, {{pikemen, 5, 1, 0}});
    scene[theirs()].injury = 7;
    scene.attack();
    EXPECT_EQ(scene.first(EventKind::struck).amount, 3);  // 26 + 7 = 33
    EXPECT_EQ(scene.first(EventKind::struck).injury, 3);
}

TEST(Damage, TheLeastSkilledCannotHurtTheMost) {
    EXPECT_EQ(blow_of(setup_of({{peasants, 100'000}}, {{dragons, 1, 1, 0}})), 0);
}

TEST(Damage, MoraleHalvesItOrAddsAHalf) {
    const auto shot = [](Scene scene) {
        scene.shoot();
        return scene.first(EventKind::shot).damage;
    };
    // 10 x 3 x (5 + 5 - 3) / 10 = 21.
    EXPECT_EQ(shot({{{druids, 3}, {militia, 1}}, {{dwarves, 9}}}), 21);
    EXPECT_EQ(shot({{{druids, 3}}, {{dwarves, 9}}}), 31);
    EXPECT_EQ(shot({{{druids, 3}, {wolves, 1}}, {{dwarves, 9}}}), 10);
}

TEST(Damage, MoraleComesFromTheSurvivorsAndOnlyTheHeroHasIt) {
    Scene scene({{wolves, 1}, {elves, 5, 0, 4}}, {{gnomes, 50, 1, 0}});
    EXPECT_EQ(morale_of(scene.battle, ours(1)), Morale::low);
    scene.attack();
    ASSERT_EQ(scene[ours(0)].count, 0);
    EXPECT_EQ(morale_of(scene.battle, ours(1)), Morale::high);
    EXPECT_EQ(morale_of(scene.battle, theirs()), Morale::normal);
}

TEST(Damage, TheSwordComesAfterMoraleAndEachRoundsDown) {
    auto setup = setup_of({{druids, 3}}, {{dwarves, 9}});
    setup.hero.artifacts = {Artifact::sword};
    Scene scene(setup);
    scene.shoot();
    EXPECT_EQ(scene.first(EventKind::shot).damage, 46);  // 21, 31, 46; not 47
}

TEST(Damage, TheShieldDividesByFourBeforeItTriples) {
    const auto answer = [](int count) {
        auto setup = setup_of({{skeletons, 100}}, {{zombies, count, 1, 0}});
        setup.hero.artifacts = {Artifact::shield, Artifact::sword};
        Scene scene(setup);
        scene.attack();
        return scene.first(EventKind::retaliated).damage;
    };
    EXPECT_EQ(answer(11), 6);
    EXPECT_EQ(answer(3), 0);
}

TEST(Damage, TheLargestStacksDoNotOverflow) {
    Scene scene({{dragons, max_stack_count}}, {{dragons, max_stack_count, 1, 0}});
    scene.attack();
    // 25-50 x 1,000,000 x 5 / 10 x 1.5 / 200.
    EXPECT_GE(scene.first(EventKind::struck).amount, 93'750);
    EXPECT_LE(scene.first(EventKind::struck).amount, 187'500);
}

TEST(Retaliation, IsAtTheSizeBeforeTheBlow) {
    Scene scene({{zombies, 50}}, {{zombies, 20, 1, 0}});
    scene.attack();
    EXPECT_EQ(scene.first(EventKind::struck).count, 10);
    EXPECT_EQ(scene.first(EventKind::retaliated).damage, 20);
}

TEST(Retaliation, ComesOnceARound) {
    Scene scene({{zombies, 50}, {skeletons, 90}, {peasants, 1, 0, 4}}, {{dwarves, 40, 1, 0}});
    for (int round = 0; round < 2; ++round) {
        scene.attack();
        EXPECT_EQ(scene.all(EventKind::retaliated).size(), 1);
        scene.attack();
        EXPECT_EQ(scene.all(EventKind::retaliated).size(), 0);
        scene.pass();
        EXPECT_EQ(scene.all(EventKind::retaliated).size(), 1);
    }
}

TEST(Retaliation, NeverAnswersAShot) {
    Scene scene({{archers, 5}, {militia, 1}}, {{orcs, 50}});
    scene.shoot();
    EXPECT_TRUE(scene.all(EventKind::retaliated).empty());
}

TEST(Retaliation, ADestroyedStackStrikesAndStaysDead) {
    for (const Troop troop : {ghosts, vampires}) {
        Scene scene({{peasants, 10'000}}, {{troop, 10, 1, 0}});
        scene.attack();
        EXPECT_GT(scene.first(EventKind::retaliated).amount, 0);
        EXPECT_EQ(scene[theirs()].count, 0);
        EXPECT_TRUE(scene.battle.won());
    }
}

TEST(Retaliation, ADoubleWipeOutIsADefeat) {
    Scene scene({{druids, 1}}, {{peasants, 1, 1, 0}});
    scene[theirs()].figures.melee = {250, 250};  // 250 x 1 / 10 kills the druid.
    scene.attack();
    const Result result = result_of(scene.battle);
    EXPECT_EQ(scene.battle.ending, Ending::wiped_out);
    EXPECT_TRUE(result.army.empty() && result.enemy.empty());
    EXPECT_EQ(result.spoils, 0);
}

TEST(Followers, NoMoreAreKilledThanThereWere) {
    Scene scene({{peasants, 7}, {militia, 1, 0, 4}}, {{knights, 100, 1, 0}});
    scene.attack();
    EXPECT_EQ(scene.battle.followers_killed, 7);
}

}  // namespace
}  // namespace regalia::bounty::battle
