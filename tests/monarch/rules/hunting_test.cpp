#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Blue's castle is at (2, 2) and the tile outside its gate is (2, 4).
const Rows hunting_ground{"^^^", "^1^", "^^^", "::::::::::::"};

/// What a red unit decides about blue's leader, which is at home or at the street's east end.
std::pair<Purpose, Tile> hunt_of(int strength, int leader_strength, bool at_home,
                                 Seat seat = Seat::computer) {
    Scene scene(hunting_ground);
    scene.state.kingdom(red).seat = seat;
    scene.set_reserve(blue, leader_strength);
    scene.leader(blue).strength = at_home ? leader_strength : before_attrition(leader_strength);
    if (!at_home) scene.state.units.move(scene.leader(blue), {12, 4});
    const Unit& unit = scene.add_auto(red, {7, 4}, before_attrition(strength));
    scene.run();
    return {unit.job.purpose, unit.job.target};
}

TEST(Hunting, AttacksALeaderAtHomeWithThreeTimesItsStrength) {
    EXPECT_EQ(hunt_of(6'000, 2'000, true), std::pair(Purpose::hunt, Tile{2, 2}));
}

TEST(Hunting, CampsOutsideTheGateWithOverThreeQuarters) {
    EXPECT_EQ(hunt_of(5'999, 2'000, true), std::pair(Purpose::camp, Tile{2, 4}));
    EXPECT_EQ(hunt_of(1'501, 2'000, true), std::pair(Purpose::camp, Tile{2, 4}));
    EXPECT_EQ(hunt_of(1'500, 2'000, true).first, Purpose::none);
}

TEST(Hunting, ChasesALeaderAwayThatIsNoStrongerAndOtherwiseTakesItsCastle) {
    EXPECT_EQ(hunt_of(2'000, 2'000, false), std::pair(Purpose::hunt, Tile{12, 4}));
    EXPECT_EQ(hunt_of(1'999, 2'000, false), std::pair(Purpose::occupy, Tile{2, 2}));
}

TEST(Hunting, IsOnlyForAComputersUnitsOver1000) {
    EXPECT_EQ(hunt_of(1'001, 100, true).first, Purpose::hunt);
    EXPECT_EQ(hunt_of(1'000, 100, true).first, Purpose::none);
    EXPECT_EQ(hunt_of(5'000, 100, true, Seat::human).first, Purpose::none);
}

TEST(Hunting, ACamperAttacksOnceItHasMoreThanThreeTimesTheLeader) {
    Scene scene(hunting_ground);
    scene.make_computer(red);
    Unit& unit = scene.add_auto(red, {5, 4}, 2'000, west);
    scene.run(6);
    unit.strength = before_attrition(3'000);
    scene.run();
    EXPECT_EQ(unit.at, (Tile{2, 4}));
    EXPECT_EQ(unit.job.purpose, Purpose::camp);
    unit.strength = before_attrition(3'001);
    scene.run_until(EventKind::leader_attacked);
    EXPECT_EQ(unit.at, (Tile{2, 3}));
}

TEST(Hunting, ConsidersOnlyTheNearestLeader) {
    Scene scene({"^^^^^^^^^^^^", "^1^^^^^^^^3^", "^^^^^^^^^^^^", "::::::::::::"});
    scene.make_computer(red);
    scene.set_reserve(gold, 5'000);
    scene.leader(gold).strength = 5'000;
    const Unit& near_weak = scene.add_auto(red, {5, 4}, 3'500);
    const Unit& near_strong = scene.add_auto(red, {8, 4}, 3'500);
    scene.run();
    EXPECT_EQ(near_weak.job.target, (Tile{2, 2}));
    EXPECT_EQ(near_strong.job.purpose, Purpose::none);
}

TEST(Hunting, IgnoresTheDangerOfTheHuntedLeaderButNotOfAnother) {
    Scene scene({"^^^^^^^", "^1^^^^^", "^^^^^^^", "^::::::::::", "^^^:^^^^^^:"});
    scene.make_computer(red);
    scene.state.units.move(scene.leader(blue), {11, 5});
    scene.state.units.move(scene.leader(gold), {4, 5});
    scene.leader(blue).strength = 5'000;
    scene.leader(gold).strength = 5'000;
    // The way to blue's empty castle leads past gold's leader.
    const Unit& unit = scene.add_auto(red, {9, 4}, 2'000);
    scene.run();
    EXPECT_EQ(unit.job.purpose, Purpose::none);
    scene.leader(gold).strength = 1'000;
    scene.run();
    EXPECT_EQ(unit.job.purpose, Purpose::occupy);
}

}  // namespace
}  // namespace regalia::monarch
