#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// The job that red's unit at (3, 3) finds, where `arms` gives the tiles two steps west, east,
/// north and south of it. Others use up the planning turns, so it sees only what is close by.
Job close_job(const std::string& arms, int strength = 500, Seat seat = Seat::computer,
              int funds = 100) {
    Scene scene({{'^', '^', arms[2]},
                 "^^:",
                 {arms[0], ':', ':', ':', arms[1]},
                 "^^:",
                 {'^', '^', arms[3]},
                 "^",
                 ":^:^:^:"});
    scene.state.kingdom(red).seat = seat;
    scene.funds(red) = funds;
    scene.state.board.all(Terrain::base).for_each([&](Tile base) { scene.set_value(base, 1); });
    for (const int x : {1, 3, 5, 7}) scene.add_auto(gold, {x, 7}, 100);
    const Unit& unit = scene.add_auto(red, {3, 3}, before_attrition(strength));
    scene.run();
    return unit.job;
}

TEST(CloseBy, RanksCaveEnemyBaseSiteWildLandBarricadeAndOwnBase) {
    EXPECT_EQ(close_job("f.Ao").order, Order::seal_cave);
    EXPECT_EQ(close_job("#f.A").order, Order::attack_base);
    EXPECT_EQ(close_job("B#f.").order, Order::build_base);
    EXPECT_EQ(close_job(":B#w").order, Order::clear);
    EXPECT_EQ(close_job("::B#").order, Order::remove_barricade);
    EXPECT_EQ(close_job(":::B").purpose, Purpose::shelter);
    EXPECT_EQ(close_job("::::").purpose, Purpose::none);
}

TEST(CloseBy, LooksWestEastNorthAndSouthInThatOrder) {
    EXPECT_EQ(close_job("ffff").target, (Tile{1, 3}));
    EXPECT_EQ(close_job(":fff").target, (Tile{5, 3}));
    EXPECT_EQ(close_job("::ff").target, (Tile{3, 1}));
}

TEST(CloseBy, NeedsFundsToBuild100PeopleToClearAndAComputerToRemove) {
    EXPECT_EQ(close_job(".:::", 500, Seat::computer, 99).order, Order::automatic);
    EXPECT_EQ(close_job("f:::", 100).order, Order::clear);
    EXPECT_EQ(close_job("f:::", 99).order, Order::automatic);
    EXPECT_EQ(close_job("#:::", 500, Seat::human).order, Order::automatic);
}

TEST(CloseBy, PrefersOneStepToTwoAndSeesNothingPastAnImpassableTile) {
    Scene scene({"f::f", "^^~", "^^o"});
    const Unit& unit = scene.add_auto(blue, {3, 1}, 500);
    scene.run();
    EXPECT_EQ(unit.job.target, (Tile{4, 1}));
}

TEST(CloseBy, PassesOverADangerousBaseSite) {
    Scene scene({":.:::."});
    scene.add(red, {1, 1}, 500);
    const Unit& unit = scene.add_auto(blue, {4, 1}, 100);
    scene.run();
    EXPECT_EQ(unit.job.target, (Tile{6, 1}));
}

TEST(AutoUnits, FoundABaseUnderfootBeforeLookingAround) {
    Scene scene({".o"});
    scene.add_auto(blue, {1, 1}, 500);
    scene.run();
    EXPECT_THAT(scene.map(), ElementsAre("Ao"));
}

TEST(AutoUnits, FightAnEnemyBesideThemBeforeWorking) {
    Scene scene({"f::"});
    Unit& unit = scene.add_auto(blue, {2, 1}, 500);
    unit.assign({Order::clear, {1, 1}});
    const Unit& enemy = scene.add(red, {3, 1}, 10);
    scene.run();
    EXPECT_FALSE(enemy.alive());
    EXPECT_EQ(scene.value({1, 1}), 100);
    scene.run();
    EXPECT_EQ(scene.symbol({1, 1}), '.');
}

TEST(AutoUnits, ThatDieOfAttritionDoNothingMore) {
    Scene scene({"b"});
    scene.add_auto(blue, {1, 1}, 1);
    scene.run();
    EXPECT_EQ(scene.symbol({1, 1}), 'b');
}

TEST(AutoUnits, HoldOnAnEnemysCastle) {
    Scene scene({"^^^^:", "^2^", "^^^", "^f^"});
    scene.state.units.move(scene.leader(red), {5, 1});
    const Unit& unit = scene.add_auto(blue, {2, 2}, 500);
    scene.run(10);
    EXPECT_EQ(unit.at, (Tile{2, 2}));
    EXPECT_EQ(unit.job.order, Order::hold);
}

/// Where red's unit of 100, at (2, 2) and facing south, is after one action with an enemy west of
/// it. The enemy is idle, or else sets off for `goal`.
Tile after_a_threat(Seat seat, int enemy_strength, std::optional<Tile> goal = std::nullopt) {
    Scene scene({"::^", ":::", "^:^"});
    scene.state.kingdom(red).seat = seat;
    const Unit& unit = scene.add_auto(red, {2, 2}, before_attrition(100), south);
    const Unit& enemy = scene.add(blue, {1, 2}, enemy_strength, goal == Tile{3, 2} ? east : north);
    if (goal) scene.order(enemy, Order::standby, *goal);
    scene.run();
    return unit.at;
}

TEST(Dodging, AComputersUnitStepsAwayFromAStrongerEnemyThatIsIdleOrFacingIt) {
    EXPECT_EQ(after_a_threat(Seat::computer, 101), (Tile{2, 3}));
    EXPECT_EQ(after_a_threat(Seat::computer, 101, Tile{3, 2}), (Tile{2, 3}));
    EXPECT_EQ(after_a_threat(Seat::computer, 101, Tile{1, 1}), (Tile{2, 2}));
    EXPECT_EQ(after_a_threat(Seat::computer, 100), (Tile{2, 2}));
    EXPECT_EQ(after_a_threat(Seat::human, 101), (Tile{2, 2}));
}

TEST(Dodging, TakesTheFirstSafeSideClockwiseFromTheFacing) {
    Scene scene({"^:^", ":::", "^:^"});
    scene.make_computer(red);
    const Unit& unit = scene.add_auto(red, {2, 2}, 100, west);
    scene.add(blue, {1, 2}, 500, north);
    scene.run(2);
    EXPECT_EQ(unit.at, (Tile{2, 1}));
}

TEST(Dodging, EvenAPlayersAutoUnitSidestepsAStrongerEnemyComingStraightAtIt) {
    Scene scene({"::::::f", "^:"});
    const Unit& unit = scene.add_auto(blue, {1, 1}, 100);
    const Unit& enemy = scene.add(red, {5, 1}, 200, west);
    scene.order(enemy, Order::standby, {1, 1});
    scene.run(3);
    EXPECT_EQ(unit.job.purpose, Purpose::dodge);
    EXPECT_EQ(unit.job.target, (Tile{2, 2}));
}

}  // namespace
}  // namespace regalia::monarch
