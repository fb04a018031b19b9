#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// A blue unit on a base at (1, 1), ordered to work on the tile east of it.
struct Worker : Scene {
    static constexpr Tile site{2, 1};

    Worker(char ground, int value, int strength, Order job, bool repeat = false)
        : Scene({std::string{':', ground}}), unit(house(blue, {1, 1}, strength)) {
        set_value(site, value);
        play(GiveOrder{unit.id, job, site, repeat, Afterwards::standby});
    }

    int ticks_to_finish() { return run_until(EventKind::job_done); }

    /// The funds paid for the work, without upkeep.
    int cost() const {
        int total = 0;
        for (const int paid : amounts(EventKind::work)) total += paid;
        return total;
    }

    std::pair<char, int> result() const { return {symbol(site), value(site)}; }

    Unit& unit;
};

TEST(Clearing, DoesHalfTheStrengthATickForFreeAndLeavesPlainLand) {
    for (const auto& [strength, ticks] : {std::pair{200, 1}, {199, 2}, {30, 7}}) {
        Worker worker(strength == 30 ? 'w' : 'f', 100, strength, Order::clear);
        EXPECT_EQ(worker.ticks_to_finish(), ticks);  // 100 / (n / 2), rounded up
        EXPECT_EQ(worker.result(), std::pair('.', 100));
        EXPECT_EQ(worker.funds(), 5'000);
    }
}

TEST(Work, StaysOnTheTileSoThatUnitsShareIt) {
    Scene scene({":f:"});
    scene.order(scene.house(blue, {1, 1}, 40), Order::clear, {2, 1});
    scene.order(scene.house(blue, {3, 1}, 20), Order::clear, {2, 1});
    scene.run();
    EXPECT_EQ(scene.value({2, 1}), 100 - 20 - 10);
}

TEST(Work, IsNeverDoneFromADiagonal) {
    Scene scene({"::", ":f"});
    const Unit& unit = scene.add(blue, {1, 1}, 1'000, south);
    scene.order(unit, Order::clear, {2, 2});
    EXPECT_EQ(scene.run_until(EventKind::land_cleared), 2);
    EXPECT_EQ(unit.at, (Tile{1, 2}));
}

TEST(Work, RoundsDownToNothingForASmallUnit) {
    const std::array<std::tuple<char, Order, int>, 6> least{{{'f', Order::clear, 2},
                                                             {'o', Order::seal_cave, 8},
                                                             {'.', Order::build_barricade, 16},
                                                             {'~', Order::build_bridge, 16},
                                                             {'#', Order::remove_barricade, 32},
                                                             {'=', Order::break_bridge, 32}}};
    for (const auto& [ground, order, strength] : least) {
        Worker enough(ground, 100, strength, order);
        Worker weak(ground, 100, strength - 1, order);
        enough.run();
        weak.run();
        EXPECT_EQ(enough.value(Worker::site), weak.value(Worker::site) - 1);
        EXPECT_EQ(weak.unit.stall, Stall::too_weak);
    }
}

TEST(Barricades, TakeASixteenthATickAtAFundForFourAndKeepTheOverflow) {
    Worker worker('.', 100, 800, Order::build_barricade);
    EXPECT_EQ(worker.ticks_to_finish(), 3);  // 50 a tick, and the work must pass what is left.
    EXPECT_EQ(worker.result(), std::pair('#', 50 - 0 - 1));
    EXPECT_EQ(worker.funds(), 5'000 - 3 * (50 / 4));
}

TEST(Barricades, GoOnAnyonesTerritoryAndTakeAtMost255PastTheGround) {
    Worker worker('b', 100, 16'000, Order::build_barricade);
    EXPECT_EQ(worker.ticks_to_finish(), 1);
    EXPECT_EQ(worker.result(), std::pair('#', 355 - 100 - 1));
    EXPECT_EQ(worker.cost(), 355 / 4);
}

TEST(Barricades, AreToppedUpForOneTickOrOnRepeatUpTo255) {
    Worker once('#', 100, 1'600, Order::build_barricade);
    EXPECT_EQ(once.ticks_to_finish(), 1);
    EXPECT_EQ(once.result(), std::pair('#', 200));

    Worker again('#', 100, 1'600, Order::build_barricade, true);
    EXPECT_EQ(again.ticks_to_finish(), 2);
    EXPECT_EQ(again.result(), std::pair('#', 255));
    EXPECT_EQ(again.cost(), 100 / 4 + 55 / 4);
}

TEST(Barricades, AreRemovedAtAThirtySecondATickLeavingLandOfNoValue) {
    Worker worker('#', 100, 800, Order::remove_barricade);
    EXPECT_EQ(worker.ticks_to_finish(), 100 / 25);
    EXPECT_EQ(worker.result(), std::pair('.', 0));
    EXPECT_EQ(worker.funds(), 5'000);
}

TEST(Barricades, ABuilderAttacksAnEnemyBaseOnItsTargetFirst) {
    Worker worker('B', 9, 1'610, Order::build_barricade);
    worker.run();
    EXPECT_EQ(worker.unit.strength, 1'610 - 10);  // The base grew by one first.
    EXPECT_EQ(worker.ticks_to_finish(), 2);
    EXPECT_EQ(worker.symbol(Worker::site), '#');
}

TEST(Work, OnABarricadeOrACavePausesWhileAUnitStandsThere) {
    for (const auto& [ground, order] :
         {std::pair{'.', Order::build_barricade}, {'o', Order::seal_cave}}) {
        Worker worker(ground, 100, 2'000, order);
        worker.add(blue, Worker::site, 100);
        worker.run(3);
        EXPECT_EQ(worker.symbol(Worker::site), ground);
        EXPECT_EQ(worker.unit.stall, Stall::target_occupied);
    }
}

TEST(Bridges, OnWaterCost3000Or3030AndComeOutWithDurability0Or1) {
    Worker exact('~', 100, 800, Order::build_bridge);
    EXPECT_EQ(exact.ticks_to_finish(), 100 / 50);
    EXPECT_EQ(exact.result(), std::pair('=', 0));
    EXPECT_EQ(exact.funds(), 5'000 - 3'000);

    Worker over('~', 100, 960, Order::build_bridge);
    EXPECT_EQ(over.ticks_to_finish(), 2);  // 60, then 41.
    EXPECT_EQ(over.result(), std::pair('=', 1));
    EXPECT_EQ(over.funds(), 5'000 - 3'030);
}

TEST(Bridges, ABuilderPaysAllOrNothingAndWaitsForFunds) {
    Worker worker('~', 100, 800, Order::build_bridge);
    worker.funds() = 50 * 30 - 1;
    worker.run(3);
    EXPECT_EQ(worker.result(), std::pair('~', 100));
    EXPECT_THAT(worker.amounts(EventKind::order_stalled), ElementsAre(index_of(Stall::no_funds)));
    ++worker.funds();
    worker.run();
    EXPECT_EQ(worker.result(), std::pair('~', 50));
    EXPECT_EQ(worker.funds(), 0);
}

TEST(Bridges, AUnitOf4080RepairsAFreshBreakFullyFor510) {
    for (const int strength : {4'080, 50'000}) {
        Worker worker('x', 0, strength, Order::build_bridge);
        EXPECT_EQ(worker.ticks_to_finish(), 1);
        EXPECT_EQ(worker.result(), std::pair('=', 255));
        EXPECT_EQ(worker.cost(), 510);
    }
}

TEST(Bridges, ARepairCancelsTheDamageFirstAndNeverRepeats) {
    Worker worker('x', 150, 1'600, Order::build_bridge, true);
    EXPECT_EQ(worker.ticks_to_finish(), 2);
    EXPECT_EQ(worker.result(), std::pair('=', 200 - 150));
    EXPECT_EQ(worker.funds(), 5'000 - 2 * 200);
    EXPECT_EQ(worker.unit.job.order, Order::standby);
}

TEST(Bridges, BreakAtAThirtySecondATickAndDrownWhoeverIsOnThem) {
    Worker worker('=', 100, 1'600, Order::break_bridge);
    const Unit& crossing = worker.add(blue, Worker::site, 9'000);
    EXPECT_EQ(worker.ticks_to_finish(), 100 / 50);
    EXPECT_EQ(worker.result(), std::pair('x', 0));
    EXPECT_FALSE(crossing.alive());
    EXPECT_EQ(worker.funds(), 5'000);
}

TEST(Bridges, BrokenOnesTakeDamageForOneTickOrOnRepeatUpTo255) {
    Worker once('x', 100, 1'600, Order::break_bridge);
    EXPECT_EQ(once.ticks_to_finish(), 1);
    EXPECT_EQ(once.result(), std::pair('x', 150));

    Worker again('=', 100, 1'600, Order::break_bridge, true);
    EXPECT_EQ(again.ticks_to_finish(), 2 + 6);  // 255 / 50, rounded up
    EXPECT_EQ(again.result(), std::pair('x', 255));
}

TEST(Sealing, DoesAnEighthATickAndMustPassTheCavesCounter) {
    Worker worker('o', 90, 400, Order::seal_cave);  // The sweep makes it 100 at once.
    EXPECT_EQ(worker.ticks_to_finish(), 100 / 50 + 1);
    EXPECT_EQ(worker.symbol(Worker::site), '^');
    EXPECT_EQ(worker.funds(), 5'000);
}

TEST(Work, ThatOpensAWayOrClosesACaveWakesOnlyUnitsThatChoseToHold) {
    for (const auto& [ground, order] : {std::pair{'x', Order::build_bridge},
                                        {'#', Order::remove_barricade},
                                        {'o', Order::seal_cave},
                                        {'f', Order::clear}}) {
        Worker worker(ground, 0, 2'000, order);
        worker.make_computer(red);
        worker.state.board.set({9, 9}, Terrain::road);
        Unit& holder = worker.add_auto(red, {9, 9}, 100);
        holder.assign({Order::hold, holder.at});
        const Unit& guard = worker.house(blue, {7, 7}, 100);
        worker.order(guard, Order::hold, guard.at);
        worker.ticks_to_finish();
        EXPECT_EQ(holder.job.order, order == Order::clear ? Order::hold : Order::automatic);
        EXPECT_EQ(guard.job.order, Order::hold);
    }
}

}  // namespace
}  // namespace regalia::monarch
