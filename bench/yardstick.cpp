// Machines differ, so speeds are stated as work done in the time of this one fixed job: a plain
// breadth-first search, with a queue, over an open 48 x 48 grid with eight neighbours to a tile.

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>

namespace {

constexpr int grid_side = 48;
constexpr int grid_tiles = grid_side * grid_side;

[[gnu::noinline]] int depth_of_flood(const std::array<bool, grid_tiles>& walkable, int origin) {
    std::array<std::int16_t, grid_tiles> depth{};
    std::array<std::int16_t, grid_tiles> waiting{static_cast<std::int16_t>(origin)};
    depth[origin] = 1;
    int count = 1;
    for (int done = 0; done < count; ++done) {
        const int from = waiting[done];
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                const int column = from % grid_side + across;
                const int row = from / grid_side + down;
                const int to = row * grid_side + column;
                const bool inside =
                    column >= 0 && row >= 0 && column < grid_side && row < grid_side;
                if (!inside || !walkable[to] || depth[to] != 0) continue;
                depth[to] = static_cast<std::int16_t>(depth[from] + 1);
                waiting[count++] = static_cast<std::int16_t>(to);
            }
        }
    }
    return depth[waiting[count - 1]];
}

void yardstick(benchmark::State& run) {
    std::array<bool, grid_tiles> walkable{};
    walkable.fill(true);
    benchmark::DoNotOptimize(walkable);
    int origin = 0;
    while (run.KeepRunning()) {
        origin = (origin + 997) % grid_tiles;
        benchmark::DoNotOptimize(depth_of_flood(walkable, origin));
    }
}
BENCHMARK(yardstick)->Unit(benchmark::kMicrosecond);

}  // namespace
