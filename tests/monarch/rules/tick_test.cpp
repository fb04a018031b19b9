#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Time, ATickLastsSixteenMillisecondsForEachStepBelowTopSpeed) {
    EXPECT_EQ(tick_milliseconds(default_speed), 80);
    EXPECT_EQ(tick_milliseconds(0), 960 / 2);
    EXPECT_EQ(tick_milliseconds(30), 0);
}

TEST(Time, TwoTicksMakeADayOfTheStagesThreeThousand) {
    Scene scene({":"});
    scene.run();
    EXPECT_EQ(scene.state.days_left(), 3'000);
    scene.run();
    EXPECT_EQ(scene.state.days_left(), 2'999);
}

TEST(TickOrder, TheSweepComesBeforeTheUnits) {
    Scene scene({"A"});
    scene.add(blue, {1, 1}, 2'040);
    scene.run();
    // Only with the base's 17 people is the unit big enough to owe upkeep.
    EXPECT_EQ(scene.funds(), 5'000 - (2'040 + 17) / 2'048);
}

TEST(TickOrder, TotalsAreCountedAfterTheUnitsAct) {
    Scene scene({":"});
    scene.add(blue, {1, 1}, 200);
    scene.run();
    EXPECT_EQ(scene.state.kingdom(blue).population, 1'000 + 199);
}

TEST(TickOrder, AKingdomIsResolvedInTheTickThatItsLastPersonDies) {
    Scene scene({":"});
    scene.add(red, {1, 1}, 1);
    scene.set_reserve(red, 0);
    scene.leader(red).strength = 2;  // Too small to split.
    scene.run();
    EXPECT_FALSE(scene.leader(red).alive());
}

TEST(Sweep, Visits143TilesATickStartingAfterTileZero) {
    Scene scene({":"});
    const Tile tile_143{2, 47};
    const Tile tile_144{3, 0};
    for (const Tile tile : {Tile{0, 0}, tile_143, tile_144}) {
        scene.state.board.set(tile, Terrain::cave);
    }
    scene.run();
    EXPECT_EQ(scene.value(tile_143), 110);
    EXPECT_EQ(scene.value(tile_144), 100);
    scene.run(15);  // 16 x 143 = 2,288 tiles: still short of 2,304.
    EXPECT_EQ(scene.value(tile_144), 110);
    EXPECT_EQ(scene.value({0, 0}), 100);
    scene.run();
    EXPECT_EQ(scene.value({0, 0}), 110);
}

TEST(Sweep, Makes143PassesIn2304Ticks) {
    Scene scene({"^^^", "^1^", "^^^", "^:^"});
    scene.play(SetTax{blue, 1});
    scene.run(2'304);
    EXPECT_EQ(scene.amounts(EventKind::tax_collected).size(), 143U);
}

TEST(Sweep, RunsDownEachColumnFromWestToEast) {
    Scene scene({".B", "A^"});
    scene.run();
    EXPECT_EQ(scene.symbol({1, 1}), 'b');  // Blue claims it, and then red takes it.
}

TEST(Rotation, EachUnitSitsOutOneTickIn64AndLosesNothingThen) {
    Scene scene({":"});
    const Unit& unit = scene.add(blue, {1, 1}, 200);
    scene.run(128);
    EXPECT_EQ(unit.strength, 200 - 2 * 63);
}

TEST(Rotation, SlotZeroSitsOutTheFirstTickAndSlot63TheSecond) {
    Stage stage = stage_of(Rows(8, "::::::::"));
    for (int count = 0; count < 56; ++count) {
        stage.units.push_back({blue, {1 + count / 8, 1 + count % 8}, 100, Order::standby});
    }
    State state = new_game(stage, {});
    const Unit& last = state.units[UnitId{63}];  // The unit on the last castle's gate.
    tick(state);
    EXPECT_EQ(state.units[UnitId{0}].strength, 100);
    EXPECT_EQ(state.units[UnitId{1}].strength, 99);
    EXPECT_EQ(last.strength, 199);
    tick(state);
    EXPECT_EQ(state.units[UnitId{0}].strength, 99);
    EXPECT_EQ(last.strength, 199);
}

TEST(Rotation, ANewUnitTakesTheLowestFreeSlot) {
    Scene scene({":^:^:^A"});
    scene.set_value({7, 1}, 15);
    scene.add(blue, {1, 1}, 100);
    const Unit& gone = scene.add(blue, {3, 1}, 100);
    scene.add(blue, {5, 1}, 100);
    const UnitId slot = gone.id;
    scene.state.units.remove(gone);
    scene.pass({7, 1});
    EXPECT_EQ(scene.state.units[slot].at, (Tile{7, 1}));
}

}  // namespace
}  // namespace regalia::monarch
