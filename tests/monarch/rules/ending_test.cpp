#include "monarch/rules/ending.h"
#include "monarch/rules/combat.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

void topple_rivals(Scene& scene) {
    for (const Side side : {red, gold, violet}) kill(scene.state, scene.leader(side), blue, {});
}

Ending recorded_ending(const Scene& scene) {
    EXPECT_TRUE(scene.state.ending.has_value());
    return scene.state.ending.value_or(Ending{});
}

Score score_for(int days_left, int land_in_1000, int own_losses, int rival_losses) {
    return score_of({true, days_left, land_in_1000, 1'000, own_losses, rival_losses});
}

TEST(Victory, WaitsForTheRivalsLastBaseToChangeHands) {
    Scene scene({":"});
    topple_rivals(scene);
    // They fall in tick 4. Their last base is tile 45 x 48 + 41 = 2,201, which is in tick 16.
    EXPECT_EQ(scene.run_until(EventKind::won), 16);
    EXPECT_TRUE(recorded_ending(scene).won);
    EXPECT_EQ(recorded_ending(scene).days_left, 3'000 - 8);
}

TEST(Victory, CountsAllConqueredTerritoryAgainstTheUsableLand) {
    Scene scene({"ab.fw#:=~ox"});
    scene.play(ChooseAlly{red});
    scene.state.kingdom(blue).losses = 1;
    scene.state.kingdom(red).losses = 20;
    scene.state.kingdom(gold).losses = 300;
    topple_rivals(scene);
    scene.run_until(EventKind::won);
    const Ending ending = recorded_ending(scene);
    EXPECT_EQ(ending.land, 2 + 4);                 // Two tiles of territory and four bases.
    EXPECT_EQ(ending.usable_land, 6 + 4 + 3 * 9);  // With three castles' ground.
    EXPECT_EQ(ending.own_losses, 1);
    EXPECT_EQ(ending.rival_losses, 320);
}

TEST(Defeat, ComesWhenThePlayersKingdomFallsAndIsRecordedOnce) {
    Scene scene({":"});
    kill(scene.state, scene.leader(blue), red, {});
    EXPECT_EQ(scene.run_until(EventKind::lost), 4);
    scene.run(40);
    EXPECT_FALSE(recorded_ending(scene).won);
    EXPECT_EQ(scene.amounts(EventKind::lost).size(), 1U);
}

TEST(TimeLimit, DoesNotStopPlayButALaterWinScoresNothing) {
    Scene scene({":"});
    scene.state.tick = 2 * 3'000 - 2;
    EXPECT_EQ(scene.run_until(EventKind::time_up), 2);
    scene.run(10);
    EXPECT_EQ(scene.state.days_left(), 0);
    EXPECT_FALSE(scene.state.ending.has_value());
    scene.state.kingdom(red).losses = 1'000;
    topple_rivals(scene);
    scene.run_until(EventKind::won);
    EXPECT_FALSE(won_in_time(recorded_ending(scene)));
    EXPECT_EQ(score_of(recorded_ending(scene)).bonus, 0);
    EXPECT_EQ(score_of(recorded_ending(scene)).carry_over, 0);
}

TEST(Scoring, With2400DaysLeftArea80AndBattle250CarriesOver2070) {
    const Score score = score_for(2'400, 800, 1'000, 2'500);
    EXPECT_EQ(score.area, 80'00);
    EXPECT_EQ(score.battle_percent, 250);
    EXPECT_EQ(score.penalty, 480);
    EXPECT_EQ(score.bonus, 150);
    EXPECT_EQ(score.carry_over, 2'070);
}

TEST(Scoring, AreaHasTwoDecimals) {
    const Score score = score_of({.won = true, .days_left = 3'000, .land = 2, .usable_land = 3});
    EXPECT_EQ(score.area, 66'66);
    EXPECT_EQ(score.penalty, 1'000);  // 3,000 x 33.34% = 1,000.2
}

TEST(Scoring, TheBonusStaysWithin0And500) {
    EXPECT_EQ(score_for(100, 1'000, 100, 50).bonus, 0);
    EXPECT_EQ(score_for(100, 1'000, 100, 599).bonus, 499);
    EXPECT_EQ(score_for(100, 1'000, 100, 601).bonus, 500);
}

TEST(Scoring, WithNoLossesTheBonusIs500IfTheOthersLostAnyone) {
    EXPECT_EQ(score_for(100, 1'000, 0, 1).bonus, 500);
    EXPECT_EQ(score_for(100, 1'000, 0, 0).bonus, 0);
}

}  // namespace
}  // namespace regalia::monarch
