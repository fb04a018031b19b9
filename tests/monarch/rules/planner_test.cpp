#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

std::string road_of(int length) {
    std::string road(length, ':');
    return road;
}

/// A red unit about to plan from the `@` in a row of the map.
struct Planning : Scene {
    Planning(const std::string& row, int strength, Seat seat = Seat::computer, int roll = 0)
        : Scene({with_road(row)}),
          unit(
              add_auto(red, {static_cast<int>(row.find('@')) + 1, 1}, before_attrition(strength))) {
        state.kingdom(red).seat = seat;
        state.board.all(Terrain::base).for_each([&](Tile base) { set_value(base, 1); });
        rig_roll(roll);
    }

    static std::string with_road(std::string row) {
        std::ranges::replace(row, '@', ':');
        return row;
    }

    /// The order that it chooses, and how far east of it the target lies.
    std::pair<Order, int> choice() {
        run();
        return {unit.job.order, unit.job.target.x - unit.at.x};
    }

    Unit& unit;
};

constexpr std::pair no_plan{Order::automatic, 0};

/// How many of six units that all need a plan get one in the first tick, and by the second.
std::pair<int, int> units_with_plans(const Rows& castle) {
    Rows rows = castle;
    for (int count = 0; count < 6; ++count) rows.insert(rows.end(), {"^", "::::::f"});
    Scene scene(rows);
    const int top = static_cast<int>(castle.size()) + 2;
    for (int count = 0; count < 6; ++count) scene.add_auto(blue, {1, top + 2 * count}, 100);
    const auto planned_after_a_tick = [&] {
        scene.run();
        int planned = 0;
        for (const Unit& unit : scene.state.units) planned += unit.route.empty() ? 0 : 1;
        return planned;
    };
    const int first = planned_after_a_tick();
    return {first, planned_after_a_tick()};
}

TEST(PlanningBudget, IsFourUnitsATickLessOneForEachTaxCollection) {
    EXPECT_EQ(units_with_plans({}), std::pair(4, 6));
    EXPECT_EQ(units_with_plans({"^^^", "^1^", "^^^", "^:^"}), std::pair(3, 6));
}

TEST(Planning, AcceptsATargetOnlyWithTwiceItsDistanceInStrength) {
    EXPECT_EQ(Planning("@" + road_of(39) + "f", 80).choice(), std::pair(Order::clear, 40));
    EXPECT_EQ(Planning("@" + road_of(39) + "f", 79).choice(), no_plan);
}

TEST(NearestJob, IsASiteWildLandOrAnEnemyBaseForAnyAutoUnit) {
    for (const Seat seat : {Seat::human, Seat::computer}) {
        EXPECT_EQ(Planning("f:::@::.", 99, seat).choice(), std::pair(Order::build_base, 3));
        EXPECT_EQ(Planning("A:::@::w", 99, seat).choice(), std::pair(Order::clear, 3));
        EXPECT_EQ(Planning(".:::@::A", 99, seat).choice(), std::pair(Order::attack_base, 3));
    }
}

TEST(NearestJob, GoesToTheLowestTileOnATie) {
    EXPECT_EQ(Planning("f::@::A", 99).choice(), std::pair(Order::clear, -3));
}

TEST(NearestJob, LeavesOutSitesWithout100Funds) {
    Planning planning("f:::@::.", 99);
    planning.funds(red) = 99;
    EXPECT_EQ(planning.choice(), std::pair(Order::clear, -4));
}

TEST(NearestJob, GivesCavesAHeadStartOfEight) {
    EXPECT_EQ(Planning("f::@" + road_of(10) + "o", 99).choice(), std::pair(Order::seal_cave, 11));
    EXPECT_EQ(Planning("f::@" + road_of(11) + "o", 99).choice(), std::pair(Order::clear, -3));
}

TEST(JoinACamp, MergesIntoTheNearestStrongerFriendThatHoldsIfUnder100000InAll) {
    const auto choice_with = [](int strength, Order order) {
        Planning planning("B::@:::::", 100, Seat::human);
        planning.order(planning.add(red, {9, 1}, strength), order, {9, 1});
        return planning.choice();
    };
    const std::pair home{Order::hold, -3};
    EXPECT_EQ(choice_with(101, Order::hold), std::pair(Order::merge, 5));
    EXPECT_EQ(choice_with(99'899, Order::hold), std::pair(Order::merge, 5));
    EXPECT_EQ(choice_with(99'900, Order::hold), home);
    EXPECT_EQ(choice_with(100, Order::hold), home);
    EXPECT_EQ(choice_with(101, Order::standby), home);
}

TEST(GoHome, WalksToTheNearestOwnBaseAndHoldsThere) {
    Planning planning("B::::@:::B", 100);
    planning.run(20);
    EXPECT_EQ(planning.unit.at, (Tile{10, 1}));
    EXPECT_EQ(planning.unit.job.order, Order::hold);
}

TEST(TheRoll, From81To89ExpandsToARandomPlainTile) {
    const auto order_on = [](int roll, int funds = 100, Seat seat = Seat::computer) {
        Planning planning("f::@::::::.", 99, seat, roll);
        planning.funds(red) = funds;
        return planning.choice().first;
    };
    EXPECT_EQ(order_on(80), Order::clear);
    EXPECT_EQ(order_on(81), Order::build_base);
    EXPECT_EQ(order_on(89), Order::build_base);
    EXPECT_EQ(order_on(90), Order::clear);
    EXPECT_EQ(order_on(85, 99), Order::clear);
    EXPECT_EQ(order_on(85, 100, Seat::human), Order::clear);
}

TEST(TheRoll, From90OpensAWayIfThereIsNoJob) {
    const std::string row = "#:::@:::B";
    EXPECT_EQ(Planning(row, 99, Seat::computer, 89).choice(), std::pair(Order::hold, 4));
    EXPECT_EQ(Planning(row, 99, Seat::computer, 90).choice(),
              std::pair(Order::remove_barricade, -4));
    EXPECT_EQ(Planning(row, 99, Seat::human, 90).choice(), std::pair(Order::hold, 4));
    EXPECT_EQ(Planning("~:::@:::B", 99, Seat::computer, 99).choice(), std::pair(Order::hold, 4));
}

TEST(TheRoll, PrefersABrokenBridgeThatIsMoreThan20Closer) {
    EXPECT_EQ(Planning("x::@" + road_of(23) + "#", 99, Seat::computer, 99).choice(),
              std::pair(Order::build_bridge, -3));
    EXPECT_EQ(Planning("x::@" + road_of(22) + "#", 99, Seat::computer, 99).choice(),
              std::pair(Order::remove_barricade, 23));
}

TEST(TheRoll, RepairsOnlyWith500FundsAndNoGuardOver4096OrAQuarterOfTheUnit) {
    const auto repairs = [](int strength, int guard, int funds = 500) {
        Planning planning("@:::x:", strength, Seat::computer, 99);
        planning.funds(red) = funds;
        planning.add(blue, {6, 1}, guard);
        return planning.choice().first == Order::build_bridge;
    };
    EXPECT_TRUE(repairs(400, 100));
    EXPECT_FALSE(repairs(400, 100, 499));
    EXPECT_FALSE(repairs(400, 101));
    EXPECT_TRUE(repairs(50'000, 4'096));
    EXPECT_FALSE(repairs(50'000, 4'097));
}

TEST(CutOff, BreaksTheBridgeThatALeaderSentAwayHasCrossedAndHammersItTo255) {
    for (const bool recalled : {false, true}) {
        Scene scene({"^^^", "^1^", "^^^", "::::=:::::"});
        scene.make_computer(red);
        scene.order(scene.leader(blue), Order::move, {10, 4});
        scene.run_until(EventKind::job_done);
        if (recalled) scene.order(scene.leader(blue), Order::move, {2, 2});
        const Unit& unit = scene.add_auto(red, {1, 4}, 2'000);  // Enough to give chase instead.
        scene.run();
        EXPECT_EQ(unit.job.purpose, recalled ? Purpose::hunt : Purpose::cut_off);
        if (recalled) continue;
        scene.run_until([&] { return unit.job.order != Order::break_bridge; });
        EXPECT_EQ(scene.symbol({5, 4}), 'x');
        EXPECT_EQ(scene.value({5, 4}), 255);
    }
}

TEST(Rally, HoldsBesideALeaderThatHasCalledAndNeedsOnlyTheDistanceInStrength) {
    for (const int strength : {12, 11}) {
        Planning planning("f::@" + road_of(12), strength);
        planning.state.units.move(planning.leader(red), {16, 1});  // With no way home.
        EXPECT_EQ(planning.choice(),
                  strength == 12 ? std::pair(Order::hold, 11) : std::pair(Order::clear, -3));
        EXPECT_EQ(planning.amounts(EventKind::help_called).size(), 1U);
    }
}

}  // namespace
}  // namespace regalia::monarch
