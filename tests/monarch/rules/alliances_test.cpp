#include "monarch/rules/combat.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Alliances, NoneExistUntilThePlayerPicksAPartnerAndTheOtherTwoPairUp) {
    Scene scene({":"});
    EXPECT_TRUE(scene.state.are_enemies(blue, gold));
    scene.play(ChooseAlly{gold});
    EXPECT_TRUE(scene.state.are_allies(blue, gold));
    EXPECT_TRUE(scene.state.are_allies(red, violet));
    EXPECT_TRUE(scene.state.are_enemies(gold, red));
    EXPECT_TRUE(scene.state.are_enemies(gold, monsters));
    scene.play(ChooseAlly{std::nullopt});
    EXPECT_TRUE(scene.state.are_enemies(red, violet));
}

TEST(Alliances, AlliesNeitherFightNorMerge) {
    Scene scene({"::"});
    scene.play(ChooseAlly{red});
    const Unit& unit = scene.house(blue, {1, 1}, 100);
    const Unit& ally = scene.house(red, {2, 1}, 100, west);
    scene.order(unit, Order::merge, {2, 1});
    scene.run(5);
    EXPECT_EQ(unit.strength, 100);
    EXPECT_EQ(ally.strength, 100);
}

TEST(Alliances, AlliesWalkOverEachOthersLandAndLeaveItBe) {
    Scene scene({":bB:"});
    scene.play(ChooseAlly{red});
    scene.set_value({3, 1}, 1);
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    scene.order(unit, Order::standby, {4, 1});
    scene.run(3);
    EXPECT_THAT(scene.map(), ElementsAre(":bB:"));
    EXPECT_EQ(unit.at, (Tile{4, 1}));
    EXPECT_EQ(unit.strength, 100 - 3);  // An ally's base is no shelter.
}

TEST(Alliances, AnAllysBasesAndLeaderAreNeverTargets) {
    Scene scene({"^^^", "^1^", "^^^", "^::::A:::::C"});
    scene.play(ChooseAlly{red});
    scene.make_computer(red);
    scene.rig_roll(0);
    const Unit& unit = scene.add_auto(red, {5, 4}, 5'000);
    scene.run();
    EXPECT_EQ(unit.job.order, Order::attack_base);
    EXPECT_EQ(unit.job.target, (Tile{12, 4}));
}

TEST(Alliances, EndWhenTwoKingdomsHaveFallen) {
    Scene scene({":"});
    scene.play(ChooseAlly{red});
    kill(scene.state, scene.leader(gold), blue, {});
    scene.run_until(EventKind::kingdom_fell);
    EXPECT_TRUE(scene.state.are_allies(blue, red));
    kill(scene.state, scene.leader(violet), blue, {});
    scene.run_until(EventKind::kingdom_fell);
    EXPECT_TRUE(scene.state.are_enemies(blue, red));
    EXPECT_EQ(scene.amounts(EventKind::alliances_ended).size(), 1U);
}

}  // namespace
}  // namespace regalia::monarch
