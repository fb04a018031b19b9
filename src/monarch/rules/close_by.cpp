#include "monarch/rules/close_by.h"

#include "monarch/rules/danger.h"
#include "monarch/rules/jobs.h"

namespace regalia::monarch {

CloseBy::CloseBy(const State& state, Unit& unit) : state_(state), unit_(unit) {
    for (const Direction direction : straight_directions) {
        const Tile near = unit.at + direction;
        if (inside_ring(near)) spots_.push_back({near, direction, 1});
    }
    for (const Direction direction : straight_directions) {
        const Tile near = unit.at + direction;
        if (state.board.passable().contains(near) && inside_ring(near + direction)) {
            spots_.push_back({near + direction, direction, 2});
        }
    }
}

bool CloseBy::take(Job job) {
    const bool minds_danger = job.order == Order::build_base && !job.ordered;
    for (const Spot& spot : spots_) {
        if (!is_target(state_, unit_.side, job.order, spot.tile)) continue;
        if (minds_danger && is_dangerous(state_, unit_, spot.tile)) continue;
        job.target = spot.tile;
        walk(job, spot.direction, spot.distance - (is_done_from_beside(job.order) ? 1 : 0));
        return true;
    }
    return false;
}

bool CloseBy::take_shelter(const Job& job) {
    const auto is_own_base = [&](Tile tile) {
        return state_.board[tile].is(Terrain::base, unit_.side);
    };
    if (is_own_base(unit_.at)) return false;
    const Spot* base = std::ranges::find_if(spots_, is_own_base, &Spot::tile);
    if (base == spots_.end()) return false;
    walk(job, base->direction, base->distance);
    unit_.job.purpose = Purpose::shelter;
    return true;
}

void CloseBy::walk(const Job& job, Direction direction, int steps) {
    unit_.assign(job);
    for (int step = 0; step < steps; ++step) unit_.route.push_back(direction);
}

}  // namespace regalia::monarch
