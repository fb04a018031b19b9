#include "core/batch.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace regalia {
namespace {

constexpr std::int64_t runs_per_thread = 256;

void add_game(BatchSummary& summary, std::int64_t number, const GameSummary& game) {
    ++summary.games;
    summary.wins += game.won ? 1 : 0;
    summary.steps += game.steps;
    summary.days_in_wins += game.won ? game.days : 0;
    // A sum does not depend on the order in which games finish, and needs no list of them.
    summary.hash += hash_of(std::array{static_cast<Hash>(number), game.hash});
}

void add_share(BatchSummary& summary, const BatchSummary& share) {
    summary.games += share.games;
    summary.wins += share.wins;
    summary.steps += share.steps;
    summary.days_in_wins += share.days_in_wins;
    summary.hash += share.hash;
}

}  // namespace

double BatchSummary::mean_days_in_wins() const {
    return wins == 0 ? 0 : static_cast<double>(days_in_wins) / static_cast<double>(wins);
}

BatchSummary run_batch(const Batch& batch,
                       const std::function<GameSummary(std::uint64_t seed)>& play) {
    BatchSummary summary;
    std::mutex summary_lock;
    std::atomic<std::int64_t> next_game = 0;
    // A battle takes about a microsecond, so the threads claim runs of games, not single ones.
    const std::int64_t run = batch.games / (runs_per_thread * std::max(batch.threads, 1)) + 1;
    const auto play_games = [&] {
        BatchSummary share;
        for (std::int64_t first = 0; (first = next_game.fetch_add(run)) < batch.games;) {
            for (std::int64_t number = first; number < std::min(first + run, batch.games);
                 ++number) {
                add_game(share, number, play(batch.seed + number));
            }
        }
        const std::scoped_lock guard(summary_lock);
        add_share(summary, share);
    };

    const std::int64_t threads = std::min<std::int64_t>(batch.threads, batch.games);
    std::vector<std::thread> others(std::max<std::int64_t>(threads - 1, 0));
    for (std::thread& other : others) other = std::thread(play_games);
    play_games();
    for (std::thread& other : others) other.join();
    return summary;
}

}  // namespace regalia
