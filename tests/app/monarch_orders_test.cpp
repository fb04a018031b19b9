#include "tests/app/monarch_player.h"
#include "tests/support/faults.h"

namespace regalia::test {
namespace {

class MonarchOrders : public MonarchPlayer {
protected:
    static constexpr Tile forest{10, 4};
    static constexpr Tile river{12, 3};

    MonarchOrders() { open_stage(); }
};

TEST_F(MonarchOrders, AClickNearAUnitSelectsIt) {
    click_at(on_screen(army) + ui::Point{22, -8});
    EXPECT_TRUE(play().selection.has(unit_at(army)));
    EXPECT_THAT(screen_text(), HasSubstr("Your army of 3,200"));
}

TEST_F(MonarchOrders, ShiftAddsToTheSelectionAndEscapeClearsIt) {
    click_tile(army);
    hold_key(SDLK_LSHIFT, true);
    click_tile(squad);
    hold_key(SDLK_LSHIFT, false);
    EXPECT_THAT(screen_text(), HasSubstr("2 units, 3,600 in all"));
    strike(SDLK_ESCAPE);
    EXPECT_EQ(selected(), 0);
    EXPECT_FALSE(has("resume"));
}

TEST_F(MonarchOrders, ABoxAndSelectAllLeaveTheLeaderOut) {
    drag(on_screen({1, 1}), on_screen({9, 8}));
    EXPECT_EQ(selected(), 3);
    EXPECT_FALSE(play().selection.has(unit_at({3, 2})));

    strike(SDLK_ESCAPE);
    click("select.all");
    EXPECT_EQ(selected(), 3);
    EXPECT_FALSE(play().selection.has(unit_at({3, 2})));
}

TEST_F(MonarchOrders, SelectIdlePassesOverUnitsWithOrders) {
    click_tile(army);
    click_tile(forest, ui::Button::right);
    click("select.idle");
    EXPECT_TRUE(play().selection.has(unit_at(squad)));
    EXPECT_FALSE(play().selection.has(unit_at(army)));
}

TEST_F(MonarchOrders, ARightClickGivesTheNaturalOrderEvenWhilePaused) {
    click_tile(squad);
    const auto order_for = [&](Tile tile) {
        click_tile(tile, ui::Button::right);
        return unit_at(squad).job.order;
    };
    EXPECT_EQ(order_for(forest), Order::clear);
    EXPECT_EQ(order_for(river), Order::build_bridge);
    EXPECT_EQ(order_for({9, 7}), Order::build_base);
    EXPECT_EQ(order_for(army), Order::merge);
    EXPECT_EQ(order_for({3, 7}), Order::hold);
    EXPECT_EQ(order_for({10, 1}), Order::standby);
    EXPECT_EQ(state().tick, 0);
}

TEST_F(MonarchOrders, TheForecastIsShownBeforeTheOrderAndComesTrue) {
    click_tile(army);
    point_at(on_screen(river));
    // Four steps cost 13 people each. A fifth action puts in 101 work at 30 funds.
    EXPECT_THAT(screen_text(), HasSubstr("4 tiles away"));
    EXPECT_THAT(screen_text(), HasSubstr("Arrives in 2 days with 3,148"));
    EXPECT_THAT(screen_text(), HasSubstr("Done in 3 days"));
    EXPECT_THAT(screen_text(), HasSubstr("Costs 3,030 funds"));

    click_tile(river, ui::Button::right);
    strike(SDLK_SPACE);
    wait_until([&] { return state().board[river].terrain == monarch::Terrain::bridge; }, 6);
    EXPECT_THAT(screen_text(), HasSubstr("You have opened a bridge"));
}

TEST_F(MonarchOrders, TheMenuOffersWhatTheTileTakesWithRepeatAndAfterwards) {
    click_tile(squad);
    click_tile({9, 7});
    EXPECT_TRUE(has("menu.hold"));
    EXPECT_FALSE(has("menu.build_bridge"));

    click("repeat");
    click("afterwards");
    click("menu.build_barricade");
    const monarch::Job job = unit_at(squad).job;
    EXPECT_EQ(job.order, Order::build_barricade);
    EXPECT_FALSE(job.repeat);
    EXPECT_EQ(job.afterwards, monarch::Afterwards::standby);
}

TEST_F(MonarchOrders, AnOrdersKeyAimsItAndEscapeCancelsOnlyThat) {
    click_tile(squad);
    strike(SDLK_h);
    strike(SDLK_ESCAPE);
    EXPECT_FALSE(play().aiming);
    EXPECT_EQ(selected(), 1);

    strike(SDLK_h);
    click_tile({9, 7});
    EXPECT_EQ(unit_at(squad).job.order, Order::hold);
}

TEST_F(MonarchOrders, ARefusedOrderSaysWhyAndChangesNothing) {
    click_tile(squad);
    const Hash before = monarch::Rules::hash(state());
    click_tile({14, 7}, ui::Button::right);
    point_at({});
    EXPECT_THAT(screen_text(), HasSubstr("There is no way there."));
    EXPECT_EQ(monarch::Rules::hash(state()), before);
}

TEST_F(MonarchOrders, AStalledOrderSaysWhy) {
    open_stage(replaced(drill_stage, "units", "funds = [10, 0, 0, 0]\nunits"));
    click_tile(army);
    click_tile(river, ui::Button::right);
    point_at(place_of("funds").centre());
    strike(SDLK_SPACE);
    wait(0.8F);
    EXPECT_THAT(screen_text(), HasSubstr("Stopped: short of funds"));
    EXPECT_THAT(screen_text(), HasSubstr("A unit has stopped: short of funds."));
}

TEST_F(MonarchOrders, TheForecastOfAnAttackSaysWhoWins) {
    open_stage(
        replaced(drill_stage, "units = [",
                 R"(units = [{side = 1, x = 10, y = 1, strength = 900, order = "standby"},)"));
    click_tile(army);
    point_at(on_screen({10, 1}));
    EXPECT_THAT(screen_text(), HasSubstr("Wins the fight"));
    click_tile(squad);
    point_at(on_screen({10, 1}));
    EXPECT_THAT(screen_text(), HasSubstr("Loses a fight and dies"));
}

TEST_F(MonarchOrders, TheSelectionFollowsAUnitIntoAMerge) {
    click_tile(squad);
    click_tile(army, ui::Button::right);
    strike(SDLK_SPACE);
    wait(0.8F);
    EXPECT_TRUE(play().selection.has(unit_at(army)));
    EXPECT_EQ(selected(), 1);
}

TEST_F(MonarchOrders, TheLeaderGoesOutStoppingTaxAndIsRecalled) {
    click("select.leader");
    click_tile({9, 1}, ui::Button::right);
    strike(SDLK_SPACE);
    wait(1.5F);
    point_at(place_of("tax.trouble").centre());
    wait(0.5F);
    EXPECT_THAT(screen_text(), HasSubstr("No tax: the leader is not in the castle."));

    click("recall");
    wait_until([&] { return !has("tax.trouble"); }, 30);
    EXPECT_TRUE(unit_at({3, 2}).leader);
}

TEST_F(MonarchOrders, TheTaxSliderTurnsAutomaticTaxOffAndItsButtonTurnsItOn) {
    slide_to_end("tax");
    EXPECT_EQ(state().kingdoms[0].tax_rate, 30);
    click("tax.auto");
    EXPECT_EQ(state().kingdoms[0].tax_rate, std::nullopt);
}

TEST_F(MonarchOrders, TheDefaultOrderIsChosenFromItsMenu) {
    click("default_order");
    click("menu.standby");
    EXPECT_EQ(state().kingdoms[0].default_order.order, Order::standby);
    EXPECT_THAT(screen_text(), HasSubstr("New: Stand by"));
}

TEST_F(MonarchOrders, AnAllyCanBeChosenUntilTheClockStarts) {
    click("menu");
    click("alliance");
    click("ally.2");
    EXPECT_THAT(screen_text(), HasSubstr("You and Gold against Red and Violet."));
    click("done");
    EXPECT_EQ(state().partner, monarch::Side::gold);

    strike(SDLK_SPACE);
    wait(0.3F);
    click("menu");
    click("alliance");
    EXPECT_FALSE(has("ally.2"));
}

TEST_F(MonarchOrders, HoveringExplainsBasesAndCaves) {
    // Tile 151 is swept in tick 2, where 144 + 9 people release 152.
    point_at(on_screen({3, 7}));
    EXPECT_THAT(screen_text(), HasSubstr("Population 144, growing by 9"));
    EXPECT_THAT(screen_text(), HasSubstr("Releases about 152 in 1 day"));

    // The sixteenth visit to tile 679 is in tick (15 x 2,304 + 679) / 143 = 247, rounded up.
    point_at(on_screen({14, 7}));
    EXPECT_THAT(screen_text(), HasSubstr("Next monster in 124 days"));
}

}  // namespace
}  // namespace regalia::test
