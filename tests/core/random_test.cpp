#include "core/random.h"

#include <gmock/gmock.h>

#include <set>

namespace regalia {
namespace {

TEST(Random, IsSplitMix64) {
    // Its outputs for seed 0 begin e220a839..., 6e789e6a... and 06c45d18...
    Random random(0);
    EXPECT_EQ(random.below(0x10000), 0xe220);
    EXPECT_EQ(random.below(0x10000), 0x6e78);
    EXPECT_EQ(random.below(0x10000), 0x06c4);
}

TEST(Random, BetweenIncludesBothEnds) {
    Random random(1);
    std::set<int> seen;
    for (int draw = 0; draw < 200; ++draw) seen.insert(random.between(-1, 2));
    EXPECT_THAT(seen, testing::ElementsAre(-1, 0, 1, 2));
}

}  // namespace
}  // namespace regalia
