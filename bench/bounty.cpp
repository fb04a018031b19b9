#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "bounty/adventure/setup.h"
#include "bounty/adventure/travel.h"
#include "bounty/formats/bounty.h"
#include "bounty/formats/world_file.h"

namespace regalia::bounty::adventure {
namespace {

void bounty_new_world(benchmark::State& run) {
    Setup setup;
    while (run.KeepRunning()) {
        ++setup.seed;
        benchmark::DoNotOptimize(new_game(shipped_content(), setup).scepter);
    }
}
BENCHMARK(bounty_new_world)->Unit(benchmark::kMicrosecond);

/// Across the whole first continent, all of it known.
void bounty_route(benchmark::State& run) {
    State state = new_game(shipped_content(), {});
    state.land().orb = true;
    while (run.KeepRunning()) benchmark::DoNotOptimize(plan_route(state, {57, 57}));
}
BENCHMARK(bounty_route)->Unit(benchmark::kMicrosecond);

void bounty_write_state(benchmark::State& run) {
    const State state = new_game(shipped_content(), {});
    while (run.KeepRunning()) benchmark::DoNotOptimize(json_text(Bounty::write_state(state)));
}
BENCHMARK(bounty_write_state)->Unit(benchmark::kMicrosecond);

void bounty_read_state(benchmark::State& run) {
    const std::string text = json_text(Bounty::write_state(new_game(shipped_content(), {})));
    while (run.KeepRunning()) {
        const Json json = parse_json(text);
        benchmark::DoNotOptimize(Bounty::read_state(JsonReader(json)).scepter);
    }
}
BENCHMARK(bounty_read_state)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace regalia::bounty::adventure
