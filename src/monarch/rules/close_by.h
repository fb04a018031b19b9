#pragma once

#include "core/fixed_vector.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// What a unit sees without planning: up to two tiles in each straight direction, but not past
/// an impassable one.
class CloseBy {
public:
    CloseBy(const State& state, Unit& unit);

    /// Sends the unit to the first target in sight for the job's order. False if there is none.
    bool take(Job job);

    /// Sends the unit to the first of its own bases in sight, unless it stands on one.
    bool take_shelter(const Job& job);

private:
    struct Spot {
        Tile tile;
        Direction direction{};
        int distance = 0;
    };

    void walk(const Job& job, Direction direction, int steps);

    const State& state_;
    Unit& unit_;
    FixedVector<Spot, 8> spots_;
};

}  // namespace regalia::monarch
