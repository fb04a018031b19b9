#include "core/batch.h"

#include <gmock/gmock.h>

#include <mutex>
#include <vector>

namespace regalia {
namespace {

GameSummary won_on_even_seeds(std::uint64_t seed) {
    const auto number = static_cast<std::int64_t>(seed);
    return {.won = seed % 2 == 0, .steps = number, .days = 10 * number, .hash = seed * seed};
}

TEST(Batch, GameIUsesSeedSPlusI) {
    std::mutex lock;
    std::vector<std::uint64_t> seeds;
    run_batch({.seed = 40, .games = 5, .threads = 3}, [&](std::uint64_t seed) {
        const std::scoped_lock guard(lock);
        seeds.push_back(seed);
        return GameSummary{};
    });
    EXPECT_THAT(seeds, testing::UnorderedElementsAre(40, 41, 42, 43, 44));
}

TEST(Batch, CountsTheStepsOfAllGamesAndTheDaysOfWins) {
    const BatchSummary summary = run_batch({.seed = 1, .games = 5}, won_on_even_seeds);
    EXPECT_EQ(summary.games, 5);
    EXPECT_EQ(summary.wins, 2);
    EXPECT_EQ(summary.steps, 1 + 2 + 3 + 4 + 5);
    EXPECT_EQ(summary.mean_days_in_wins(), (20 + 40) / 2);
}

TEST(Batch, MeanDaysAreZeroWithoutAWin) {
    EXPECT_EQ(run_batch({.seed = 1, .games = 1}, won_on_even_seeds).mean_days_in_wins(), 0);
}

TEST(Batch, MayBeEmpty) {
    EXPECT_EQ(run_batch({.games = 0}, won_on_even_seeds).games, 0);
}

TEST(Batch, HashIsTheSameForAnyNumberOfThreads) {
    const Hash alone = run_batch({.games = 20, .threads = 1}, won_on_even_seeds).hash;
    for (const int threads : {2, 7, 64}) {
        EXPECT_EQ(run_batch({.games = 20, .threads = threads}, won_on_even_seeds).hash, alone);
    }
}

TEST(Batch, HashDependsOnEveryFinalStateAndItsPlace) {
    const auto hash_with = [](const std::vector<Hash>& finals) {
        const auto play = [&](std::uint64_t seed) { return GameSummary{.hash = finals[seed]}; };
        return run_batch({.seed = 0, .games = 3}, play).hash;
    };
    const Hash usual = hash_with({1, 2, 3});
    EXPECT_NE(hash_with({9, 2, 3}), usual);
    EXPECT_NE(hash_with({1, 2, 9}), usual);
    EXPECT_NE(hash_with({2, 1, 3}), usual);
}

}  // namespace
}  // namespace regalia
