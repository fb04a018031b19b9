#include "core/batch.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace regalia {
namespace {

void add_game(BatchSummary& summary, std::int64_t number, const GameSummary& game) {
    ++summary.games;
    summary.wins += game.won ? 1 : 0;
    summary.steps += game.steps;
    summary.days_in_wins += game.won ? game.days : 0;
    // A sum does not depend on the order in which games finish, and needs no list of them.
    summary.hash += hash_of(std::array{static_cast<Hash>(number), game.hash});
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
    const auto play_games = [&] {
        for (std::int64_t number = next_game++; number < batch.games; number = next_game++) {
            const GameSummary game = play(batch.seed + number);
            const std::scoped_lock guard(summary_lock);
            add_game(summary, number, game);
        }
    };

    const std::int64_t threads = std::min<std::int64_t>(batch.threads, batch.games);
    std::vector<std::thread> others(std::max<std::int64_t>(threads - 1, 0));
    for (std::thread& other : others) other = std::thread(play_games);
    play_games();
    for (std::thread& other : others) other.join();
    return summary;
}

}  // namespace regalia
