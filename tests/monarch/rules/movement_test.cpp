#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Movement, EveryWalkableTileTakesOneAction) {
    Scene scene({":.fwoa=:"});
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    scene.order(unit, Order::standby, {8, 1});
    for (int x = 2; x <= 8; ++x) {
        scene.run();
        EXPECT_EQ(unit.at, (Tile{x, 1}));
    }
}

TEST(Movement, AnyTurnCostsOneAction) {
    for (const Direction facing : {north_east, south, west}) {
        Scene scene({":::"});
        const Unit& unit = scene.add(blue, {1, 1}, 100, facing);
        scene.order(unit, Order::standby, {3, 1});
        EXPECT_EQ(scene.run_until([&] { return unit.at == Tile{3, 1}; }), 1 + 2);
    }
}

TEST(Movement, ADiagonalIsOneStep) {
    Scene scene(Rows(4, "::::"));
    const Unit& unit = scene.add(blue, {1, 1}, 100, south_east);
    scene.order(unit, Order::standby, {4, 4});
    EXPECT_EQ(scene.run_until([&] { return unit.at == Tile{4, 4}; }), 3);
}

TEST(Movement, ADiagonalNeverCutsACorner) {
    Scene scene({"::", "~:"});
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    scene.order(unit, Order::standby, {2, 2});
    EXPECT_EQ(scene.run_until([&] { return unit.at == Tile{2, 2}; }), 3);  // Step, turn, step.
}

TEST(Movement, TheLeaderPaysForTurningToo) {
    Scene scene({"^^^", "^1^", "^^^", "^::"});
    scene.order(scene.leader(blue), Order::move, {3, 4});
    EXPECT_EQ(scene.run_until([&] { return scene.leader(blue).at == Tile{3, 4}; }), 2 + 1 + 1);
}

TEST(Movement, WaterRockWallsBrokenBridgesAndBarricadesBarTheWay) {
    for (const char* row : {":~:", ":^:", ":W:", ":x:", ":#:"}) {
        Scene scene({row});
        const Unit& unit = scene.add(blue, {1, 1}, 100);
        EXPECT_NE(check(scene.state, GiveOrder{unit.id, Order::standby, Tile{3, 1}}), std::nullopt);
    }
}

TEST(Movement, RoutesNeverUseTheOutermostRing) {
    Scene scene({":^:"});
    for (int x = 1; x <= 3; ++x) scene.state.board.set({x, 0}, Terrain::road);
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    EXPECT_NE(check(scene.state, GiveOrder{unit.id, Order::standby, Tile{3, 1}}), std::nullopt);
}

TEST(BlockedRoute, APlayersUnitStopsAndSaysWhy) {
    for (const Terrain obstacle : {Terrain::barricade, Terrain::broken_bridge}) {
        Scene scene({"::::"});
        const Unit& unit = scene.add(blue, {1, 1}, 1'000);
        scene.order(unit, Order::hold, {4, 1});
        scene.state.board.set({3, 1}, obstacle);
        scene.run(10);
        EXPECT_EQ(unit.at, (Tile{2, 1}));
        EXPECT_EQ(unit.job.order, Order::standby);
        EXPECT_EQ(scene.value({3, 1}), 100);
        EXPECT_THAT(scene.amounts(EventKind::order_stalled),
                    ElementsAre(index_of(Stall::route_cut)));
    }
}

/// The order of an auto unit that set out for a forest and then found `obstacle` in its way.
Order order_on_meeting(Terrain obstacle, Seat seat) {
    Scene scene({"::::::f"});
    scene.state.kingdom(red).seat = seat;
    const Unit& unit = scene.add_auto(red, {1, 1}, 500);
    scene.run();
    scene.state.board.set({3, 1}, obstacle);
    scene.run(2);
    return unit.job.order;
}

TEST(BlockedRoute, AComputersUnitRepairsTheBridgeOrRemovesTheBarricade) {
    EXPECT_EQ(order_on_meeting(Terrain::broken_bridge, Seat::computer), Order::build_bridge);
    EXPECT_EQ(order_on_meeting(Terrain::barricade, Seat::computer), Order::remove_barricade);
}

TEST(BlockedRoute, APlayersAutoUnitDoesNeither) {
    EXPECT_EQ(order_on_meeting(Terrain::broken_bridge, Seat::human), Order::automatic);
    EXPECT_EQ(order_on_meeting(Terrain::barricade, Seat::human), Order::automatic);
}

TEST(BlockedRoute, AnOrderedUnitWaitsForAnAllyToMoveOn) {
    Scene scene({":::", "^:^"});
    scene.play(ChooseAlly{red});
    const Unit& unit = scene.add(blue, {1, 1}, 100);
    const Unit& ally = scene.add(red, {2, 1}, 100, south);
    scene.order(unit, Order::standby, {3, 1});
    scene.run(3);
    EXPECT_EQ(unit.stall, Stall::unit_in_the_way);
    scene.order(ally, Order::standby, {2, 2});
    scene.run(3);
    EXPECT_EQ(unit.at, (Tile{3, 1}));
    EXPECT_EQ(unit.stall, Stall::none);
}

}  // namespace
}  // namespace regalia::monarch
