#include "monarch/rules/forecast.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

Forecast forecast_of(const Scene& scene, const GiveOrder& order) {
    return forecast(scene.state, std::array{order});
}

TEST(Forecasts, GiveTheRouteArrivalCostAndFinishThatPlayThenBringsAbout) {
    Scene scene({":::^", "^^:~"});
    const Unit& unit = scene.add(blue, {1, 1}, 900);
    const GiveOrder order{unit.id, Order::build_bridge, Tile{4, 2}};
    const Hash before = Rules::hash(scene.state);
    const Forecast told = forecast_of(scene, order);
    EXPECT_EQ(Rules::hash(scene.state), before);
    EXPECT_THAT(told.route, ElementsAre(Tile{1, 1}, Tile{2, 1}, Tile{3, 1}, Tile{3, 2}));
    EXPECT_EQ(told.arrives_in, 3 + 1);
    EXPECT_EQ(told.arrival_strength, 900 - 4 * 4);
    EXPECT_EQ(told.finishes_in, 4 + 2);  // 880 / 16 = 55, then the other 45 and one more.
    EXPECT_EQ(told.cost, 3'030);

    scene.play(order);
    EXPECT_EQ(scene.run_until(EventKind::bridge_built), told.finishes_in);
    EXPECT_EQ(scene.funds(), 5'000 - told.cost);
}

TEST(Forecasts, ForeseeDeathOnTheWay) {
    Scene scene({"::::::"});
    const GiveOrder order{scene.add(blue, {1, 1}, 3).id, Order::hold, Tile{6, 1}};
    const Forecast told = forecast_of(scene, order);
    EXPECT_EQ(told.dies_in, 3);
    EXPECT_EQ(told.arrives_in, std::nullopt);
}

TEST(Forecasts, ForeseeAStall) {
    Scene scene({":~"});
    scene.funds() = 0;
    const GiveOrder order{scene.house(blue, {1, 1}, 800).id, Order::build_bridge, Tile{2, 1}};
    const Forecast told = forecast_of(scene, order);
    EXPECT_EQ(told.stall, Stall::no_funds);
    EXPECT_EQ(told.finishes_in, std::nullopt);
}

TEST(Forecasts, ForeseeAFounderBeingUsedUp) {
    Scene scene({"::."});
    const GiveOrder order{scene.add(blue, {1, 1}, 50).id, Order::build_base, Tile{3, 1}};
    const Forecast told = forecast_of(scene, order);
    EXPECT_EQ(told.finishes_in, 3);
    EXPECT_EQ(told.cost, 100);
    EXPECT_EQ(told.dies_in, std::nullopt);
}

TEST(Forecasts, TellBeingAbsorbedOnTheWayFromReinforcingAtTheEnd) {
    Scene scene({":::::"});
    const UnitId id = scene.add(blue, {1, 1}, 50).id;
    scene.add(blue, {3, 1}, 500);
    EXPECT_EQ(forecast_of(scene, {id, Order::hold, Tile{5, 1}}).absorbed_in, 2);
    const Forecast joining = forecast_of(scene, {id, Order::merge, Tile{3, 1}});
    EXPECT_EQ(joining.absorbed_in, std::nullopt);
    EXPECT_EQ(joining.arrives_in, 2);
}

TEST(Forecasts, FollowAUnitIntoAnotherWithTheSameOrder) {
    Scene scene({":::::"});
    const std::array orders{GiveOrder{scene.add(blue, {1, 1}, 50).id, Order::hold, Tile{5, 1}},
                            GiveOrder{scene.add(blue, {2, 1}, 100).id, Order::hold, Tile{5, 1}}};
    const Forecast told = forecast(scene.state, orders);
    EXPECT_EQ(told.arrives_in, 3);
    EXPECT_EQ(told.arrival_strength, 49 + 100 - 3);
}

TEST(NextRelease, OfABaseAllowsForClaimsAndTaxAsPlayDoes) {
    Scene scene({"^^^", "^1^", "^^^", "^:^", ".A.", "^^^"});
    scene.play(SetTax{blue, 5});
    const Release told = next_release(scene.state, {2, 5}).value_or(Release{});
    const auto released = [&] { return scene.amounts(EventKind::unit_released, Tile{2, 5}); };
    EXPECT_EQ(scene.run_until([&] { return !released().empty(); }), told.in_ticks);
    EXPECT_THAT(released(), ElementsAre(told.strength));
}

TEST(NextRelease, OfACaveIsItsSixteenthPass) {
    const Scene scene({"o"});
    const Release told = next_release(scene.state, {1, 1}).value_or(Release{});
    EXPECT_EQ(told.in_ticks, 243);  // (15 x 2,304 + 49) / 143 = 242.02
    EXPECT_EQ(told.strength, 200);
}

TEST(NextRelease, NeverComesForASurroundedBaseAtTheTopRate) {
    Scene scene({"^^^", "^1^", "^^^", "aaa", "aAa", "aaa"});
    scene.play(SetTax{blue, 30});
    scene.set_value({2, 5}, 1);
    EXPECT_FALSE(next_release(scene.state, {2, 5}).has_value());
}

}  // namespace
}  // namespace regalia::monarch
