#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "bench/monarch_games.h"
#include "monarch/formats/monarch.h"

namespace regalia::bench {
namespace {

using monarch::Monarch;

/// One iteration is one tick, of whole games played one after another.
void monarch_tick(benchmark::State& run, const monarch::Stage& stage) {
    std::uint64_t seed = 1;
    monarch::State state = computers_on(stage, seed);
    while (run.KeepRunning()) {
        if (state.ending || state.days_left() == 0) state = computers_on(stage, ++seed);
        tick(state);
    }
}
BENCHMARK_CAPTURE(monarch_tick, open, full_stage(Land::open));
BENCHMARK_CAPTURE(monarch_tick, maze, full_stage(Land::maze));
BENCHMARK_CAPTURE(monarch_tick, islands, full_stage(Land::islands));

void monarch_flood(benchmark::State& run) {
    const monarch::Stage stage = full_stage(Land::open);
    int start = 0;
    while (run.KeepRunning()) {
        start = (start + 997) % (46 * 46);
        monarch::Flood flood(stage.board.passable(), {1 + start % 46, 1 + start / 46});
        benchmark::DoNotOptimize(flood.reach({46, 46}));
        benchmark::DoNotOptimize(flood.everywhere());
    }
}
BENCHMARK(monarch_flood);

void monarch_copy(benchmark::State& run) {
    const monarch::State state = busy_game();
    monarch::State copy;
    while (run.KeepRunning()) {
        copy = state;
        benchmark::DoNotOptimize(&copy);
        benchmark::ClobberMemory();
    }
}
BENCHMARK(monarch_copy);

void monarch_write_state(benchmark::State& run) {
    const monarch::State state = busy_game();
    while (run.KeepRunning()) benchmark::DoNotOptimize(json_text(Monarch::write_state(state)));
}
BENCHMARK(monarch_write_state)->Unit(benchmark::kMicrosecond);

void monarch_read_state(benchmark::State& run) {
    const std::string text = json_text(Monarch::write_state(busy_game()));
    while (run.KeepRunning()) {
        const Json json = parse_json(text);
        benchmark::DoNotOptimize(Monarch::read_state(JsonReader(json)).tick);
    }
}
BENCHMARK(monarch_read_state)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace regalia::bench
