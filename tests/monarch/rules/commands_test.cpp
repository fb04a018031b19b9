#include "monarch/rules/combat.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// Whether a command is refused for a reason that has these words in it.
testing::AssertionResult refused(const Scene& scene, const Command& command,
                                 std::string_view words) {
    const std::string_view reason = check(scene.state, command).value_or("(accepted)");
    if (reason.find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << reason;
}

TEST(Refusals, TheTaxRateRunsFrom0To30) {
    const Scene scene({":"});
    EXPECT_EQ(check(scene.state, SetTax{blue, 0}), std::nullopt);
    EXPECT_EQ(check(scene.state, SetTax{blue, 30}), std::nullopt);
    EXPECT_TRUE(refused(scene, SetTax{blue, -1}, "0 to 30"));
    EXPECT_TRUE(refused(scene, SetTax{blue, 31}, "0 to 30"));
}

TEST(Refusals, OnlyAStandingKingdomInAHumanSeatTakesCommands) {
    Scene scene({":"});
    scene.make_computer(red);
    kill(scene.state, scene.leader(gold), blue, {});
    scene.run_until(EventKind::kingdom_fell);
    EXPECT_TRUE(refused(scene, SetTax{red, 5}, "computer"));
    EXPECT_TRUE(refused(scene, SetTax{gold, 5}, "fallen"));
    EXPECT_TRUE(refused(scene, SetDefaultOrder{monsters, {}}, "Monsters"));
    EXPECT_TRUE(refused(scene, GiveOrder{scene.leader(red).id, Order::move}, "computer"));
    EXPECT_TRUE(refused(scene, GiveOrder{scene.add(monsters, {1, 1}, 200).id}, "Monsters"));
}

TEST(Refusals, AnOrderNeedsALivingUnit) {
    Scene scene({":"});
    const Unit& body = scene.add(blue, {1, 1}, 1);
    scene.run();
    for (const UnitId id : {body.id, UnitId{63}, UnitId{200}}) {
        EXPECT_TRUE(refused(scene, GiveOrder{id}, "no such unit"));
    }
}

TEST(Refusals, TheLeaderOnlyMovesAndNobodyElseDoes) {
    Scene scene({":"});
    EXPECT_TRUE(refused(scene, GiveOrder{scene.leader(blue).id, Order::hold}, "only moves"));
    EXPECT_TRUE(refused(scene, GiveOrder{scene.add(blue, {1, 1}, 9).id, Order::move}, "Only"));
}

TEST(Refusals, TheTargetMustBeOnTheMapAndWithinReach) {
    Scene scene({":^:~"});
    const UnitId id = scene.add(blue, {1, 1}, 9).id;
    EXPECT_TRUE(refused(scene, GiveOrder{id, Order::hold, Tile{-100, 1}}, "off the map"));
    EXPECT_TRUE(refused(scene, GiveOrder{id, Order::hold, Tile{1, 48}}, "off the map"));
    EXPECT_TRUE(refused(scene, GiveOrder{id, Order::hold, Tile{3, 1}}, "no way"));
    EXPECT_TRUE(refused(scene, GiveOrder{id, Order::build_bridge, Tile{4, 1}}, "no way"));
}

TEST(Refusals, TheOutermostRingCannotBeBridged) {
    Scene scene({":"});
    scene.state.board.set({0, 1}, Terrain::water);
    const UnitId id = scene.add(blue, {1, 1}, 9).id;
    EXPECT_TRUE(refused(scene, GiveOrder{id, Order::build_bridge, Tile{0, 1}}, "edge"));
}

TEST(Refusals, EachOrderTakesOnlyItsKindsOfTile) {
    const std::string row = ".fwoabAB=:G~x#^W";
    const Scene scene({row});
    const auto tiles_taking = [&](Order order) {
        std::string taken;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (!check_target(scene.state, blue, order, {x + 1, 1})) taken += row[x];
        }
        return taken;
    };
    for (const Order order : {Order::automatic, Order::standby, Order::hold, Order::merge}) {
        EXPECT_EQ(tiles_taking(order), ".fwoabAB=:G");
    }
    for (const Order order : {Order::attack_base, Order::build_base, Order::clear}) {
        EXPECT_EQ(tiles_taking(order), ".fwoabAB=");
    }
    EXPECT_EQ(tiles_taking(Order::build_barricade), ".abB#");
    EXPECT_EQ(tiles_taking(Order::remove_barricade), "#");
    EXPECT_EQ(tiles_taking(Order::build_bridge), "~x");
    EXPECT_EQ(tiles_taking(Order::break_bridge), "=x");
    EXPECT_EQ(tiles_taking(Order::seal_cave), "o");
}

TEST(Refusals, SomeOrdersCannotBeTheDefault) {
    const Scene scene({":"});
    for (const Order order : {Order::hold, Order::merge, Order::build_barricade,
                              Order::build_bridge, Order::break_bridge, Order::move}) {
        EXPECT_TRUE(refused(scene, SetDefaultOrder{blue, {order}}, "cannot start"));
    }
}

TEST(Refusals, AnAllyIsARivalChosenBeforeTheClockStarts) {
    Scene scene({":"});
    EXPECT_TRUE(refused(scene, ChooseAlly{blue}, "rivals"));
    EXPECT_TRUE(refused(scene, ChooseAlly{monsters}, "rivals"));
    scene.run();
    EXPECT_TRUE(refused(scene, ChooseAlly{red}, "before the clock"));
}

}  // namespace
}  // namespace regalia::monarch
