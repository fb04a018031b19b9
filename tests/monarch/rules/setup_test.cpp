#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Start, ACastleIsSevenWallsAndAGateToTheSouth) {
    const Scene scene({"...", ".1.", "..."});
    EXPECT_THAT(scene.map(), ElementsAre("WWW", "W1W", "WGW"));
}

TEST(Start, ALeaderOf1000HoldsTheCastleAndAUnitOf200TheGate) {
    const State state = new_game(stage_of({"...", ".1.", "..."}), {});
    const Unit& leader = *state.units.at({2, 2});
    EXPECT_TRUE(leader.leader);
    EXPECT_EQ(leader.strength, 1'000);
    EXPECT_EQ(leader.facing, south);
    const Unit& unit = *state.units.at({2, 3});
    EXPECT_EQ(unit.strength, 200);
    EXPECT_EQ(unit.facing, south);
    EXPECT_EQ(unit.job.order, Order::automatic);
}

TEST(Start, EveryKingdomHas5000FundsAutomaticTaxAndAutoAsItsDefault) {
    for (const Kingdom& kingdom : new_game(stage_of({":"}), {}).kingdoms) {
        EXPECT_EQ(kingdom.funds, 5'000);
        EXPECT_EQ(kingdom.tax_rate, std::nullopt);
        EXPECT_EQ(kingdom.default_order.order, Order::automatic);
    }
}

TEST(Start, ABaseHasSixteenPeopleAndSixteenMoreForEachTileOfItsTerritory) {
    const Scene scene({"aaa^^", "bAf^B", "~:A^^"});
    EXPECT_EQ(scene.value({2, 2}), (3 + 1) * 16);
    EXPECT_EQ(scene.value({5, 2}), 16);
}

TEST(Start, EveryOtherTileHasTheValue100) {
    const Scene scene({".fw~=x#oa"});
    for (int x = 1; x <= 9; ++x) EXPECT_EQ(scene.value({x, 1}), 100);
}

TEST(Start, UnitsTakeSlotsInTileOrder) {
    const State state = new_game(stage_of({".m", "m."}), {});
    EXPECT_EQ(state.units[UnitId{0}].at, (Tile{1, 2}));
    EXPECT_EQ(state.units[UnitId{1}].at, (Tile{2, 1}));
}

TEST(Start, TheFirst56MarkersBecomeMonstersOf200AndAllBecomePlain) {
    const State state = new_game(stage_of(Rows(8, "mmmmmmmm")), {});
    EXPECT_EQ(state.units.size(), 64);
    EXPECT_EQ(state.units.at({7, 8})->strength, 200);
    EXPECT_EQ(state.units.at({7, 8})->side, monsters);
    EXPECT_EQ(state.units.at({8, 1}), nullptr);
    EXPECT_EQ(state.board.all(Terrain::plain).size(), 64);
}

TEST(Start, CarriedDaysAddToTheLimit) {
    EXPECT_EQ(new_game(stage_of({":"}), {.carried_days = 2'070}).days_left(), 5'070);
}

}  // namespace
}  // namespace regalia::monarch
