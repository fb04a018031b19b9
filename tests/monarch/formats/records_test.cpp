#include "monarch/formats/records.h"

#include <gtest/gtest.h>

#include "tests/support/temporary_folder.h"

namespace regalia::monarch {
namespace {

/// A win with 80% of the land and a battle ratio of 250%, which is a bonus of 150.
State win_after(int days_used, int carried_in = 0) {
    State state{.day_limit = 3'000 + carried_in};
    state.ending = {.won = true,
                    .days_left = state.day_limit - days_used,
                    .land = 800,
                    .usable_land = 1'000,
                    .own_losses = 100,
                    .rival_losses = 250};
    return state;
}

TEST(Records, CarryOverGoesIntoTheNextStageOnly) {
    Records records({"one", "two", "three"});
    EXPECT_TRUE(records.offer("one", win_after(600)));
    EXPECT_EQ(records.carried_into("one"), 0);
    EXPECT_EQ(records.carried_into("two"), 2'400 - 480 + 150);
    EXPECT_EQ(records.carried_into("three"), 0);
    EXPECT_EQ(records.stage_after("two"), "three");
    EXPECT_EQ(records.stage_after("three"), std::nullopt);
}

TEST(Records, OnlyABetterWinInTimeIsKept) {
    Records records({"one"});
    EXPECT_FALSE(records.offer("one", win_after(3'000)));
    EXPECT_TRUE(records.offer("one", win_after(600)));
    EXPECT_FALSE(records.offer("one", win_after(700)));
    EXPECT_EQ(records.carried_out_of("one"), 2'070);
}

TEST(Records, ABetterEarlyWinRaisesTheLaterOnes) {
    Records records({"one", "two"});
    records.offer("one", win_after(600));
    records.offer("two", win_after(1'070, 2'070));
    EXPECT_EQ(records.carried_out_of("two"), 4'000 - 800 + 150);

    records.offer("one", win_after(100));  // Carries 2,900 - 580 + 150: 400 more.
    EXPECT_EQ(records.carried_out_of("two"), 4'400 - 880 + 150);
}

TEST(Records, AreReadBackAsTheyWereWritten) {
    const test::TemporaryFolder folder;
    Records records = Records::read(folder.path());
    EXPECT_EQ(records.carried_out_of("four_meadows"), std::nullopt);
    records.offer("four_meadows", win_after(600));
    records.write(folder.path());
    EXPECT_EQ(Records::read(folder.path()).carried_into("two_rivers"), 2'070);
}

}  // namespace
}  // namespace regalia::monarch
