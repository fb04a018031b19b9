#pragma once

#include <cstdint>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

// The jobs that change the ground, each done from beside its target.

namespace regalia::monarch {

inline constexpr int new_bridge_cost_per_work = 30;
inline constexpr int repair_cost_per_work = 2;

/// How one action of a job went. The last three are the ways in which it can stall.
enum class Progress : std::uint8_t {
    working,
    finished,
    impossible,
    too_weak,
    no_funds,
    target_occupied,
};

/// An action does the unit's strength divided by this much work.
constexpr int work_divisor(Order order) {
    switch (order) {
        case Order::clear: return 2;
        case Order::seal_cave: return 8;
        case Order::build_barricade:
        case Order::build_bridge: return 16;
        default: return 32;
    }
}

/// Whether the terrain is of a kind that a job done from beside can work on.
bool suits_work(Order order, Terrain terrain);

/// One action of the unit's job.
Progress do_work(State& state, Unit& unit, Events events);

/// Wears a barricade down. True if that removes it.
bool wear_barricade(State& state, const Unit& unit, Tile barricade, int work, Events events);

}  // namespace regalia::monarch
