#include "monarch/rules/tax.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

constexpr Tile taxing_castle{2, 2};

/// What blue's first collection raises at rate 30, when `street` runs east from outside its gate
/// and each base has 128 people. Each that is reached pays 30 x 128 / 256 = 15.
int first_tax(const std::string& street, std::optional<Side> ally = std::nullopt) {
    Scene scene({"^^^", "^1^", "^^^", "^" + street});
    scene.play(ChooseAlly{ally});
    scene.play(SetTax{blue, 30});
    for (int x = 2; x <= 9; ++x) scene.set_value({x, 4}, scene.symbol({x, 4}) == 'A' ? 128 : 1);
    scene.pass(taxing_castle);
    return scene.funds() - 5'000;
}

int automatic_rate(Seat seat, int funds) {
    return tax_rate_of({.seat = seat, .funds = funds});
}

TEST(Tax, EachBaseGivesRateIn256OfItsPeopleAsFunds) {
    Scene scene({"^^^", "^1^", "^^^", "^:A:A"});
    scene.play(SetTax{blue, 20});
    scene.set_value({3, 4}, 100);
    scene.set_value({5, 4}, 255);
    scene.pass(taxing_castle);
    EXPECT_EQ(scene.value({3, 4}), 100 - 7);   // 2,000 / 256
    EXPECT_EQ(scene.value({5, 4}), 255 - 19);  // 5,100 / 256
    EXPECT_EQ(scene.funds(), 5'000 + 7 + 19);
}

TEST(Tax, FundsStopAt100000) {
    Scene scene({"^^^", "^1^", "^^^", "^:A"});
    scene.play(SetTax{blue, 30});
    scene.set_value({3, 4}, 128);
    scene.funds() = 99'990;
    scene.pass(taxing_castle);
    EXPECT_EQ(scene.funds(), 100'000);
}

TEST(Tax, NeedsTheLeaderOnTheCastle) {
    Scene scene({"^^^", "^1^", "^^^", "^:A"});
    scene.play(SetTax{blue, 30});
    scene.set_value({3, 4}, 128);
    scene.state.units.move(scene.leader(blue), {2, 3});
    scene.pass(taxing_castle);
    EXPECT_EQ(scene.funds(), 5'000);
    EXPECT_EQ(tax_obstacle(scene.state, blue), TaxObstacle::leader_away);
}

TEST(Tax, StopsForABarricadeOrEnemyLandOutsideTheGate) {
    EXPECT_EQ(first_tax(".:A"), 15);
    EXPECT_EQ(first_tax("a:A"), 15);
    EXPECT_EQ(first_tax("#:A"), 0);
    EXPECT_EQ(first_tax("b:A"), 0);
    EXPECT_EQ(first_tax("B:A"), 0);
}

TEST(Tax, SaysWhatIsWrongAtTheGate) {
    EXPECT_EQ(tax_obstacle(Scene({"^^^", "^1^", "^^^", "^#^"}).state, blue),
              TaxObstacle::gate_impassable);
    EXPECT_EQ(tax_obstacle(Scene({"^^^", "^1^", "^^^", "^b^"}).state, blue),
              TaxObstacle::enemy_at_gate);
}

TEST(Tax, ComesOnlyFromBasesWithARouteClearOfEnemyLand) {
    EXPECT_EQ(first_tax(":Af=oA"), 30);
    for (const char* street : {":A~A", ":AxA", ":A#A", ":AbA", ":ABA"}) {
        EXPECT_EQ(first_tax(street), 15) << street;
    }
}

TEST(Tax, PassesAnAllysLandAtTheGateAndOnTheRoute) {
    EXPECT_EQ(first_tax("b:A", red), 15);
    EXPECT_EQ(first_tax("B:A", red), 15);
    EXPECT_EQ(first_tax(":bBA", red), 15);
    EXPECT_EQ(first_tax(":cA", red), 0);
}

TEST(Tax, IsNeverBlockedByUnits) {
    Scene scene({"^^^", "^1^", "^^^", "^::A"});
    scene.play(SetTax{blue, 30});
    scene.set_value({4, 4}, 128);
    scene.add(red, {2, 4}, 5'000);
    scene.pass(taxing_castle);
    EXPECT_EQ(scene.funds(), 5'000 + 15);
}

TEST(Tax, Rate30LevelsASurroundedBaseOffNear77) {
    Scene scene({"^^^", "^1^", "^^^", "aaa", "aAa", "aaa"});
    scene.play(SetTax{blue, 30});
    scene.set_value({2, 5}, 1);
    scene.pass({2, 5}, 60);
    // 30 x 77 / 256 is the first count whose tax is the whole gain of 9.
    EXPECT_EQ(scene.value({2, 5}), 77);
    EXPECT_THAT(scene.amounts(EventKind::unit_released, Tile{2, 5}), IsEmpty());
}

TEST(AutomaticTax, ThePlayersIs20LessOneForEach256Funds) {
    EXPECT_EQ(automatic_rate(Seat::human, 255), 20);
    EXPECT_EQ(automatic_rate(Seat::human, 256), 19);
    EXPECT_EQ(automatic_rate(Seat::human, 5'119), 1);
    EXPECT_EQ(automatic_rate(Seat::human, 5'120), 0);
    EXPECT_EQ(automatic_rate(Seat::human, 100'000), 0);
}

TEST(AutomaticTax, TheComputersIs28LessFourForEach256Funds) {
    EXPECT_EQ(automatic_rate(Seat::computer, 255), 28);
    EXPECT_EQ(automatic_rate(Seat::computer, 256), 24);
    EXPECT_EQ(automatic_rate(Seat::computer, 1'791), 4);
    EXPECT_EQ(automatic_rate(Seat::computer, 1'792), 0);
    EXPECT_EQ(automatic_rate(Seat::computer, 2'048), 0);
}

TEST(AutomaticTax, IsOffOnceARateIsSetUntilItIsAskedFor) {
    Scene scene({":"});
    scene.funds() = 0;
    scene.play(SetTax{blue, 3});
    EXPECT_EQ(tax_rate_of(scene.state.kingdom(blue)), 3);
    scene.play(SetTax{blue, std::nullopt});
    EXPECT_EQ(tax_rate_of(scene.state.kingdom(blue)), 20);
}

}  // namespace
}  // namespace regalia::monarch
