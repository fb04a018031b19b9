#include "ui/numbers.h"

#include <gtest/gtest.h>

namespace regalia::ui {
namespace {

TEST(Numbers, ThousandsAreGrouped) {
    EXPECT_EQ(grouped(999), "999");
    EXPECT_EQ(grouped(1'000), "1,000");
    EXPECT_EQ(grouped(12'345'678), "12,345,678");
    EXPECT_EQ(grouped(-1'200), "−1,200");
}

TEST(Numbers, AnAbridgedNumberIsRoundedDown) {
    EXPECT_EQ(abridged(999), "999");
    EXPECT_EQ(abridged(2'499), "2.4k");
    EXPECT_EQ(abridged(9'999), "9.9k");
    EXPECT_EQ(abridged(100'000), "100k");
}

TEST(Numbers, OnlyOneOfAThingIsSingular) {
    EXPECT_EQ(counted(0, "day"), "0 days");
    EXPECT_EQ(counted(1, "day"), "1 day");
}

}  // namespace
}  // namespace regalia::ui
