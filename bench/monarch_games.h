#pragma once

#include <cstdint>
#include <string>

#include "core/random.h"
#include "monarch/formats/stage_file.h"
#include "monarch/rules/tick.h"

namespace regalia::bench {

enum class Land : std::uint8_t { open, maze, islands };

inline char ground_at(Land land, int x, int y, Random& random) {
    if (x == 0 || y == 0 || x == monarch::map_size - 1 || y == monarch::map_size - 1) return '^';
    if (land == Land::maze && y % 6 == 0) return (x + y * 5) % 23 < 2 ? '.' : '^';
    if (land == Land::islands && (x % 12 == 0 || y % 12 == 0)) return (x + y) % 12 == 5 ? '=' : '~';
    return random.percent(12) ? 'f' : '.';
}

/// A map that fills the whole board, which none of the shipped stages does.
inline monarch::Stage full_stage(Land land) {
    Random random(7);
    std::string map;
    for (int y = 0; y < monarch::map_size; ++y) {
        for (int x = 0; x < monarch::map_size; ++x) map += ground_at(land, x, y, random);
        map += '\n';
    }
    for (int side = 0; side < monarch::kingdom_count; ++side) {
        const int row = monarch::map_size + 1;
        const int castle = (8 + side / 2 * 30) * row + 8 + side % 2 * 31;
        map[castle] = static_cast<char>('1' + side);
        map[castle + 2 * row + 2] = static_cast<char>('A' + side);
    }
    return monarch::parse_stage("name = 'Bench'\nmap = '''\n" + map + "'''", "bench");
}

inline monarch::State computers_on(const monarch::Stage& stage, std::uint64_t seed) {
    monarch::Setup setup{.seed = seed};
    setup.seats.fill(monarch::Seat::computer);
    return new_game(stage, setup);
}

/// An open map that is covered with bases and at war.
inline monarch::State busy_game() {
    monarch::State state = computers_on(full_stage(Land::open), 1);
    while (state.tick < 3'000) tick(state);
    return state;
}

}  // namespace regalia::bench
