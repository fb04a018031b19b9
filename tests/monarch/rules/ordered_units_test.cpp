#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(BuildBase, Costs100AndUpTo200PeopleOfWhomHalfAndOneSettle) {
    Scene scene({"."});
    const Unit& unit = scene.add(blue, {1, 1}, before_attrition(500));
    scene.order(unit, Order::build_base, {1, 1});
    scene.run();
    EXPECT_EQ(scene.symbol({1, 1}), 'A');
    EXPECT_EQ(scene.value({1, 1}), 101);
    EXPECT_EQ(unit.strength, 300);
    EXPECT_EQ(scene.funds(), 4'900);
    EXPECT_EQ(scene.state.kingdom(blue).losses, 0);
}

TEST(BuildBase, UsesUpAUnitOf200OrLess) {
    for (const int strength : {200, 51}) {
        Scene scene({"."});
        const Unit& unit = scene.add(blue, {1, 1}, before_attrition(strength));
        scene.order(unit, Order::build_base, {1, 1});
        scene.run();
        EXPECT_EQ(scene.value({1, 1}), strength / 2 + 1);
        EXPECT_FALSE(scene.exists(unit));
    }
}

TEST(BuildBase, WithoutFundsWaitsOnABaseNearbyAndComesBack) {
    Scene scene({".:A"});
    scene.set_value({3, 1}, 1);
    scene.funds() = 99;
    const Unit& unit = scene.add(blue, {1, 1}, 500);
    scene.order(unit, Order::build_base, {1, 1});
    scene.run(10);
    EXPECT_EQ(unit.at, (Tile{3, 1}));
    EXPECT_EQ(unit.stall, Stall::no_funds);
    scene.funds() = 100;
    scene.run_until(EventKind::base_founded);
    EXPECT_EQ(scene.symbol({1, 1}), 'A');
}

TEST(BuildBase, WithoutFundsIsGivenUpAtTaxRateZero) {
    Scene scene({"."});
    scene.funds() = 99;
    scene.play(SetTax{blue, 0});
    const Unit& unit = scene.add(blue, {1, 1}, 500);
    scene.order(unit, Order::build_base, {1, 1});
    scene.run();
    EXPECT_EQ(unit.job.order, Order::standby);
}

TEST(Hold, FoundsABaseWheneverThatIsLegalAndStays) {
    Scene scene({".."});
    scene.funds() = 99;
    const Unit& unit = scene.add(blue, {1, 1}, 1'000);
    scene.order(unit, Order::hold, {2, 1});
    scene.run(5);
    EXPECT_THAT(scene.map(), ElementsAre(".."));
    scene.funds() = 100;
    scene.run(5);
    EXPECT_THAT(scene.map(), ElementsAre(".A"));
    EXPECT_EQ(unit.job.order, Order::hold);
    EXPECT_EQ(scene.funds(), 0);
}

TEST(Standby, FoundsNothing) {
    Scene scene({".."});
    scene.order(scene.add(blue, {1, 1}, 1'000), Order::standby, {2, 1});
    scene.run(10);
    EXPECT_THAT(scene.map(), ElementsAre(".."));
}

TEST(AutoAndMerge, WalkToTheTargetAndThenActOnAutoWhateverWasToFollow) {
    for (const Order order : {Order::automatic, Order::merge}) {
        Scene scene({"..."});
        scene.order(scene.add(blue, {1, 1}, 1'000), order, {3, 1});
        scene.run_until(EventKind::base_founded);
        EXPECT_THAT(scene.map(), ElementsAre("..A"));
    }
}

TEST(AttackBase, OnAnOwnBaseTakesItsPeopleIntoTheUnit) {
    Scene scene({"^^^^A"});
    scene.set_value({5, 1}, 12);
    const Unit& unit = scene.add(blue, {5, 1}, 100);
    scene.order(unit, Order::attack_base, {5, 1});
    scene.run();
    EXPECT_EQ(unit.strength, 112);
    EXPECT_EQ(scene.symbol({5, 1}), '.');
    EXPECT_EQ(scene.value({5, 1}), 100);
}

/// A row after a unit at its west end has worked under one order until it stands by.
std::string after_order(const std::string& row, int strength, Order order, bool repeat = true) {
    Scene scene({row});
    const Unit& unit = scene.add(blue, {1, 1}, strength);
    for (int x = 1; x <= std::ssize(row); ++x) scene.set_value({x, 1}, 1);
    scene.play(GiveOrder{unit.id, order, Tile{2, 1}, repeat, Afterwards::standby});
    scene.run_until([&] { return unit.job.order == Order::standby; });
    return scene.map()[0];
}

TEST(Repeat, MovesOnToTheNextTargetAnywhereForFourOrders) {
    EXPECT_EQ(after_order(":.:::::.", 1'000, Order::build_base), ":A:::::A");
    EXPECT_EQ(after_order(":B:::::C", 1'000, Order::attack_base), ":.:::::.");
    EXPECT_EQ(after_order(":f:::::w", 1'000, Order::clear), ":.:::::.");
    EXPECT_EQ(after_order(":#:::::#", 1'000, Order::remove_barricade), ":.:::::.");
}

TEST(Repeat, LeavesOutCavesAndBridgesAndCanBeTurnedOff) {
    EXPECT_EQ(after_order("oo", 1'000, Order::seal_cave), "o^");
    EXPECT_EQ(after_order(":x:x", 1'000, Order::build_bridge), ":=:x");
    EXPECT_EQ(after_order(":ff", 1'000, Order::clear, false), ":.f");
}

TEST(Repeat, OfClearingNeeds20People) {
    EXPECT_EQ(after_order(":ff", before_attrition(20), Order::clear), ":..");
    EXPECT_EQ(after_order(":ff", before_attrition(19), Order::clear), ":.f");
}

TEST(Repeat, NeedsTwiceTheDistanceInStrength) {
    const std::string road(13, ':');  // The second forest is 15 steps from the unit.
    EXPECT_EQ(after_order(":f" + road + "f", before_attrition(30), Order::clear).back(), '.');
    EXPECT_EQ(after_order(":f" + road + "f", before_attrition(29), Order::clear).back(), 'f');
}

TEST(Repeat, OfBuildingNeeds100Funds) {
    Scene scene({".::."});
    scene.funds() = 199;
    const Unit& unit = scene.add(blue, {1, 1}, 1'000);
    scene.play(GiveOrder{unit.id, Order::build_base, Tile{1, 1}});
    scene.run();
    EXPECT_EQ(unit.job.order, Order::automatic);
}

TEST(Afterwards, AUnitBackOnAutoFirstWalksToAnOwnBaseNearby) {
    Scene scene({"A::f"});
    const Unit& unit = scene.add(blue, {3, 1}, 1'000, west);
    scene.set_value({1, 1}, 1);
    scene.play(GiveOrder{unit.id, Order::clear, Tile{4, 1}});
    scene.run(1 + 1 + 2);  // It clears, turns, and walks, though there is now a site next to it.
    EXPECT_FALSE(unit.job.ordered);
    EXPECT_EQ(unit.at, (Tile{1, 1}));
}

TEST(OrderedUnits, TakeTheShortestRouteWhateverTheDanger) {
    Scene scene({"^^:^^", ":::::"});
    scene.add(red, {3, 1}, 5'000, south);
    scene.order(scene.add(blue, {1, 2}, 100), Order::standby, {5, 2});
    EXPECT_EQ(scene.run_until(EventKind::unit_died), 3);
}

TEST(DefaultOrder, SendsANewUnitToTheNearestTargetOfItsKind) {
    const std::array<std::pair<Order, int>, 5> targets{{{Order::attack_base, 4},
                                                        {Order::build_base, 5},
                                                        {Order::clear, 6},
                                                        {Order::seal_cave, 7},
                                                        {Order::remove_barricade, 8}}};
    for (const auto& [order, x] : targets) {
        Scene scene({"A::B.fo#"});
        scene.set_value({1, 1}, 100);
        scene.play(SetDefaultOrder{blue, {order}});
        scene.run();
        const Job& job = scene.state.units.at({1, 1})->job;
        EXPECT_TRUE(job.ordered);
        EXPECT_EQ(job.order, order);
        EXPECT_EQ(job.target, (Tile{x, 1}));
    }
}

TEST(DefaultOrder, WithNoTargetGivesWayToWhatWasToFollow) {
    Scene scene({"A"});
    scene.play(SetDefaultOrder{blue, {Order::clear, true, Afterwards::standby}});
    scene.run();
    EXPECT_EQ(scene.state.units.at({1, 1})->job.order, Order::standby);
}

}  // namespace
}  // namespace regalia::monarch
