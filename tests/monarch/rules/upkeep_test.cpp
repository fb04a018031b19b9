#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Attrition, TakesOneIn256AndOneMoreAtEachAction) {
    for (const auto& [strength, loss] : {std::pair{255, 1}, {256, 2}, {10'000, 40}}) {
        Scene scene({"a"});
        const Unit& unit = scene.add(blue, {1, 1}, strength);
        scene.run();
        EXPECT_EQ(unit.strength, strength - loss);
        EXPECT_EQ(scene.funds(), 5'000);
        EXPECT_EQ(scene.state.kingdom(blue).losses, 0);
    }
}

TEST(Attrition, KillsAUnitThatReachesZero) {
    Scene scene({":"});
    scene.add(blue, {1, 1}, 3);
    EXPECT_EQ(scene.run_until(EventKind::unit_died), 3);
}

TEST(Upkeep, OnAnOwnBaseIsOneFundIn2048) {
    for (const auto& [strength, cost] : {std::pair{2'047, 0}, {2'048, 1}, {100'000, 48}}) {
        Scene scene({":"});
        const Unit& unit = scene.house(blue, {1, 1}, strength);
        scene.run();
        EXPECT_EQ(unit.strength, strength);
        EXPECT_EQ(scene.funds(), 5'000 - cost);
    }
}

TEST(Upkeep, IsPaidOnAnyCastleButNotOnItsGate) {
    Scene scene({"^^^^^^", "^2^^3^", "^^^^^^", "^^^^^:"});
    scene.state.units.move(scene.leader(red), {6, 4});
    scene.play(ChooseAlly{gold});
    const Unit& inside = scene.add(blue, {2, 2}, 4'096);
    const Unit& on_gate = scene.add(blue, {5, 3}, 4'096);
    scene.run();
    EXPECT_EQ(inside.strength, 4'096);
    EXPECT_EQ(on_gate.strength, 4'096 - 17);
    EXPECT_EQ(scene.funds(), 5'000 - 2);
}

TEST(Upkeep, ThatCannotBePaidInFullBecomesAttrition) {
    Scene scene({":"});
    const Unit& unit = scene.house(blue, {1, 1}, 4'096);
    scene.funds() = 1;
    scene.run();
    EXPECT_EQ(unit.strength, 4'096 - 17);
    EXPECT_EQ(scene.funds(), 1);
}

TEST(Upkeep, IsFreeForALeaderOnItsOwnCastle) {
    Scene scene({":"});
    scene.set_reserve(blue, 2'047);
    scene.leader(blue).strength = 4'000;
    scene.run();
    EXPECT_EQ(scene.leader(blue).strength, 4'000);
    EXPECT_EQ(scene.funds(), 5'000);
}

TEST(Upkeep, AndAttritionSpareMonsters) {
    Scene scene({":"});
    const Unit& monster = scene.add(monsters, {1, 1}, 5'000);
    scene.run(20);
    EXPECT_EQ(monster.strength, 5'000);
}

}  // namespace
}  // namespace regalia::monarch
