#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Two blue units on bases side by side, the western about to step onto the eastern.
struct Meeting {
    Meeting(int moving, int standing)
        : mover(scene.house(blue, {1, 1}, moving)), other(scene.house(blue, {2, 1}, standing)) {}

    Scene scene{{"::::"}};
    Unit& mover;
    Unit& other;
};

TEST(Merging, AddsStrengthsAndTheLargerKeepsItsIdentity) {
    Meeting meeting(100, 101);
    meeting.scene.order(meeting.mover, Order::standby, {4, 1});
    meeting.scene.run();
    EXPECT_FALSE(meeting.scene.exists(meeting.mover));
    EXPECT_EQ(meeting.other.strength, 201);
}

TEST(Merging, OfEqualsTheMoverKeepsItsIdentityAndGoesOn) {
    Meeting meeting(100, 100);
    meeting.scene.order(meeting.mover, Order::standby, {4, 1});
    meeting.scene.run();
    EXPECT_EQ(meeting.mover.strength, 200);
    meeting.scene.run(2);
    EXPECT_EQ(meeting.mover.at, (Tile{4, 1}));
}

TEST(Merging, APlayersOrderOutranksSize) {
    Meeting meeting(10, 1'000);
    meeting.other.drop_job();
    meeting.scene.order(meeting.mover, Order::standby, {4, 1});
    meeting.scene.run();
    EXPECT_EQ(meeting.mover.strength, 1'010);
}

TEST(Merging, AUnitOnTheMergeOrderYieldsToAnyOtherOrder) {
    Meeting meeting(1'000, 10);
    meeting.scene.order(meeting.mover, Order::merge, {2, 1});
    meeting.scene.run();
    EXPECT_EQ(meeting.other.strength, 1'010);
    EXPECT_EQ(meeting.other.job.order, Order::standby);
}

TEST(Merging, AReinforcedAutoUnitsWorkGoesOn) {
    Meeting meeting(1'000, 10);
    meeting.other.assign({Order::hold, {2, 1}});
    meeting.scene.order(meeting.mover, Order::merge, {2, 1});
    meeting.scene.run(3);
    const Unit& merged = *meeting.scene.state.units.at({2, 1});
    EXPECT_EQ(merged.strength, 1'010);
    EXPECT_EQ(merged.job.order, Order::hold);
}

TEST(Merging, TheLeaderOutranksEveryone) {
    Scene scene({"^^^", "^1^", "^^^"});
    const Unit& unit = scene.add(blue, {2, 3}, before_attrition(5'000), north);
    scene.order(unit, Order::standby, {2, 2});
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 6'000);
    EXPECT_FALSE(scene.exists(unit));
}

TEST(Merging, MayReach100000ButNotPassIt) {
    Meeting fits(60'000, 40'000);
    fits.scene.order(fits.mover, Order::merge, {2, 1});
    fits.scene.run();
    EXPECT_EQ(fits.other.strength, 100'000);

    Meeting over(60'000, 40'001);
    over.scene.order(over.mover, Order::merge, {2, 1});
    over.scene.run();
    EXPECT_EQ(over.mover.at, (Tile{1, 1}));
    EXPECT_EQ(over.other.strength, 40'001);
}

}  // namespace
}  // namespace regalia::monarch
