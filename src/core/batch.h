#pragma once

#include <cstdint>
#include <functional>

#include "core/hash.h"

namespace regalia {

struct GameSummary {
    bool won = false;
    std::int64_t steps = 0;
    std::int64_t days = 0;
    Hash hash = 0;  ///< Of the final state.
};

struct Batch {
    std::uint64_t seed = 1;  ///< Game i is played with this seed + i.
    std::int64_t games = 1;
    int threads = 1;
};

struct BatchSummary {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t steps = 0;
    std::int64_t days_in_wins = 0;
    Hash hash = 0;

    double mean_days_in_wins() const;
};

/// Plays a batch of games. The summary is the same for any number of threads.
BatchSummary run_batch(const Batch& batch,
                       const std::function<GameSummary(std::uint64_t seed)>& play);

}  // namespace regalia
