#include "monarch/rules/combat.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

using Strengths = std::pair<int, int>;

/// The attacker's and the target's strength after one exchange between tiles of these kinds.
Strengths exchange(Terrain from, Terrain onto, Strengths before, Side defender = red) {
    Scene scene({"::"});
    scene.state.board.set({1, 1}, from, 100, from == Terrain::castle ? gold : unowned);
    scene.state.board.set({2, 1}, onto, 100, onto == Terrain::castle ? gold : unowned);
    Unit& attacker = scene.add(blue, {1, 1}, before.first);
    Unit& target = scene.add(defender, {2, 1}, before.second);
    fight(scene.state, attacker, target, {});
    return {attacker.strength, target.strength};
}

TEST(CombatTable, InTheOpenTheBlowIsAnEighthAndTheReplyASixteenth) {
    EXPECT_EQ(exchange(Terrain::road, Terrain::road, {1'000, 1'000}), Strengths(945, 874));
}

TEST(CombatTable, ADefenderOnACastleRepliesWithAnEighth) {
    EXPECT_EQ(exchange(Terrain::gate, Terrain::castle, {1'000, 1'000}), Strengths(890, 874));
}

TEST(CombatTable, ABlowFromACastleIsAQuarterAndGetsNoReply) {
    EXPECT_EQ(exchange(Terrain::castle, Terrain::gate, {1'000, 1'000}), Strengths(1'000, 749));
}

TEST(CombatTable, GatesAndMonstersGetNoBonus) {
    EXPECT_EQ(exchange(Terrain::gate, Terrain::gate, {1'000, 1'000}, monsters),
              Strengths(945, 874));
}

TEST(CombatTable, AKillingBlowStillCostsOne) {
    EXPECT_EQ(exchange(Terrain::road, Terrain::road, {1'000, 50}), Strengths(999, 0));
    EXPECT_EQ(exchange(Terrain::road, Terrain::road, {1, 1}), Strengths(0, 0));
}

TEST(Combat, TheTargetIsTurnedForFreeAndStrikesOnItsOwnAction) {
    Scene scene({"::"});
    const Unit& first = scene.house(blue, {1, 1}, 1'000);
    const Unit& second = scene.house(red, {2, 1}, 1'000, north);
    scene.run();
    // 945 and 874; then 874 / 8 + 1 = 110, and the reply is 835 / 16 + 1 = 53.
    EXPECT_EQ(Strengths(first.strength, second.strength), Strengths(835, 821));
    EXPECT_EQ(scene.state.kingdom(blue).losses, 165);
    EXPECT_EQ(scene.state.kingdom(red).losses, 179);
    EXPECT_EQ(scene.value({2, 1}), 1 + 1);  // A unit shields its base, which has only grown.
}

TEST(Combat, ATargetStrikesBackAtAnAttackerOnADiagonal) {
    Scene scene({"::", "::"});
    const Unit& first = scene.house(blue, {1, 1}, 1'000, south_east);
    const Unit& second = scene.house(red, {2, 2}, 1'000);
    scene.order(first, Order::standby, {2, 2});
    scene.run();
    EXPECT_EQ(Strengths(first.strength, second.strength), Strengths(835, 821));
    EXPECT_EQ(first.at, (Tile{1, 1}));
}

TEST(Combat, OfTwoEqualUnitsTheOneThatStrikesFirstWins) {
    Scene scene({"::"});
    const Unit& first = scene.house(blue, {1, 1}, 1'000);
    const Unit& second = scene.house(red, {2, 1}, 1'000);
    scene.run_until(EventKind::unit_died);
    EXPECT_TRUE(first.alive());
    EXPECT_FALSE(second.alive());
}

TEST(Combat, LossesCountNoMoreThanTheTargetHadAndNameTheKiller) {
    Scene scene({"::"});
    scene.house(blue, {1, 1}, 1'000);
    scene.house(red, {2, 1}, 50);
    scene.run();
    EXPECT_EQ(scene.state.kingdom(red).losses, 50);
    EXPECT_EQ(std::ranges::find(scene.events, EventKind::unit_died, &Event::kind)->other, blue);
}

TEST(IdleUnits, LeaveEnemiesOnDiagonalsAlone) {
    Scene scene({"::", "::"});
    scene.add(blue, {1, 1}, 100, south_east);
    scene.add(red, {2, 2}, 100, north_west);
    scene.run(5);
    EXPECT_THAT(scene.amounts(EventKind::blow), IsEmpty());
}

TEST(IdleUnits, LookForAnEnemyFromTheirFacingClockwiseAndPayForTheTurn) {
    Scene scene({"^:^", ":::", "^:^"});
    const Unit& unit = scene.house(blue, {2, 2}, 1'000, east);
    scene.house(red, {2, 1}, 100, north);
    scene.house(red, {1, 2}, 100, north);
    scene.run();
    EXPECT_EQ(unit.facing, west);
    EXPECT_THAT(scene.amounts(EventKind::blow), IsEmpty());
    scene.run();
    EXPECT_THAT(scene.amounts(EventKind::blow, Tile{1, 2}), ElementsAre(100));
}

TEST(Bodies, KeepTheirTileUntilTheirFourthActionAndCanStillBeHit) {
    Scene scene({":::"});
    const Unit& body = scene.add(red, {2, 1}, 1);
    const Unit& unit = scene.house(blue, {1, 1}, 100);
    scene.order(unit, Order::standby, {3, 1});
    scene.run(1 + 3);
    EXPECT_TRUE(scene.exists(body));
    EXPECT_EQ(unit.strength, 100 - 4);
    scene.run();
    EXPECT_FALSE(scene.exists(body));
    EXPECT_EQ(unit.at, (Tile{2, 1}));
}

TEST(Bodies, CannotBeMergedWith) {
    Scene scene({"::"});
    scene.add(blue, {2, 1}, 1);
    const Unit& unit = scene.house(blue, {1, 1}, 100);
    scene.order(unit, Order::merge, {2, 1});
    scene.run(4);
    EXPECT_EQ(unit.at, (Tile{1, 1}));
    EXPECT_THAT(scene.amounts(EventKind::merged), IsEmpty());
}

TEST(BaseAttack, TradesOneForOneAndLeavesPlainLand) {
    Scene scene({"::::B"});
    scene.set_value({5, 1}, 60);
    const Unit& unit = scene.house(blue, {4, 1}, 100);
    scene.order(unit, Order::attack_base, {5, 1});
    scene.run();
    EXPECT_EQ(unit.strength, 40);
    EXPECT_EQ(unit.at, (Tile{4, 1}));
    EXPECT_EQ(scene.symbol({5, 1}), '.');
    EXPECT_EQ(scene.value({5, 1}), 100);
    EXPECT_EQ(scene.state.kingdom(blue).losses, 60);
    EXPECT_EQ(scene.state.kingdom(red).losses, 60);
}

TEST(BaseAttack, HappensOnAnyRouteAndKillsASmallerAttacker) {
    Scene scene({"::::B:"});
    scene.set_value({5, 1}, 60);
    const Unit& unit = scene.house(blue, {4, 1}, 25);
    scene.order(unit, Order::standby, {6, 1});
    scene.run();
    EXPECT_FALSE(unit.alive());
    EXPECT_EQ(scene.value({5, 1}), 35);
    EXPECT_EQ(std::ranges::find(scene.events, EventKind::unit_died, &Event::kind)->other, red);
}

TEST(Treading, TurnsEnemyTerritoryUnderAnyUnitToPlain) {
    Scene scene({"a^b^c^d"});
    scene.play(ChooseAlly{red});
    for (const int x : {1, 3, 5}) scene.add(blue, {x, 1}, 100);
    scene.add(monsters, {7, 1}, 100);
    scene.run();
    EXPECT_THAT(scene.map(), ElementsAre("a^b^.^."));
}

}  // namespace
}  // namespace regalia::monarch
