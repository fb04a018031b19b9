#include "monarch/rules/works.h"

#include "monarch/rules/combat.h"

namespace regalia::monarch {
namespace {

constexpr int barricade_work_per_coin = 4;

/// When a way opens or a cave closes, units that chose to hold look for work again.
void wake_holders(State& state) {
    for (Unit& unit : state.units) {
        if (unit.is_holding() && !unit.job.ordered) unit.drop_job();
    }
}

/// One unit's action on one tile.
class Worksite {
public:
    Worksite(State& state, Unit& unit, Events events)
        : state_(state),
          unit_(unit),
          events_(events),
          tile_(unit.job.target),
          terrain_(state.board[tile_].terrain),
          value_(state.board[tile_].value),
          effort_(unit.strength / work_divisor(unit.job.order)) {}

    Progress clear() {
        report_work();
        if (effort_ < value_) return wear_down(effort_);
        return finish(Terrain::plain, starting_value, EventKind::land_cleared);
    }

    Progress build_barricade() {
        if (state_.units.at(tile_) != nullptr) return Progress::target_occupied;
        const bool topping_up = terrain_ == Terrain::barricade;
        const int work = std::min(effort_, topping_up ? max_value - value_ : value_ + max_value);
        if (!pay(work / barricade_work_per_coin)) return Progress::no_funds;
        if (topping_up) return add_to_value(work);
        if (work <= value_) return wear_down(work);
        return finish(Terrain::barricade, work - value_ - 1, EventKind::barricade_built);
    }

    Progress remove_barricade() {
        report_work();
        if (wear_barricade(state_, unit_, tile_, effort_, events_)) return Progress::finished;
        return effort_ == 0 ? Progress::too_weak : Progress::working;
    }

    Progress build_bridge() {
        const bool is_new = terrain_ == Terrain::water;
        const int work = std::min(effort_, value_ + (is_new ? 1 : max_value));
        if (!pay(work * (is_new ? new_bridge_cost_per_work : repair_cost_per_work))) {
            return Progress::no_funds;
        }
        if (work < value_) return wear_down(work);
        wake_holders(state_);
        return finish(Terrain::bridge, work - value_, EventKind::bridge_built);
    }

    Progress break_bridge() {
        report_work();
        if (terrain_ == Terrain::broken_bridge) return add_to_value(effort_);
        if (effort_ < value_) return wear_down(effort_);
        Unit* crossing = state_.units.at(tile_);
        if (crossing != nullptr && crossing->alive()) kill(state_, *crossing, unit_.side, events_);
        return finish(Terrain::broken_bridge, 0, EventKind::bridge_broken);
    }

    Progress seal_cave() {
        if (state_.units.at(tile_) != nullptr) return Progress::target_occupied;
        report_work();
        if (effort_ <= value_) return wear_down(effort_);
        wake_holders(state_);
        return finish(Terrain::rock, starting_value, EventKind::cave_sealed);
    }

private:
    void report_work(int cost = 0) {
        if (effort_ > 0) events_.add(event_of(EventKind::work, unit_, tile_, cost));
    }

    /// All or nothing.
    bool pay(int cost) {
        int& funds = state_.kingdom(unit_.side).funds;
        if (funds < cost) return false;
        funds -= cost;
        report_work(cost);
        return true;
    }

    Progress wear_down(int work) {
        state_.board.set_value(tile_, value_ - work);
        return effort_ == 0 ? Progress::too_weak : Progress::working;
    }

    Progress add_to_value(int work) {
        state_.board.set_value(tile_, std::min(value_ + work, max_value));
        return effort_ == 0 && value_ < max_value ? Progress::too_weak : Progress::finished;
    }

    Progress finish(Terrain result, int value, EventKind kind) {
        state_.board.set(tile_, result, value);
        events_.add(event_of(kind, unit_, tile_));
        return Progress::finished;
    }

    State& state_;
    Unit& unit_;
    Events events_;
    Tile tile_;
    Terrain terrain_;
    int value_;
    int effort_;  ///< The most work that the unit can do in one action.
};

}  // namespace

bool suits_work(Order order, Terrain terrain) {
    switch (order) {
        case Order::clear: return is_wild(terrain);
        case Order::build_barricade: return is_open_land(terrain) || terrain == Terrain::barricade;
        case Order::remove_barricade: return terrain == Terrain::barricade;
        case Order::build_bridge:
            return terrain == Terrain::water || terrain == Terrain::broken_bridge;
        case Order::break_bridge:
            return terrain == Terrain::bridge || terrain == Terrain::broken_bridge;
        case Order::seal_cave: return terrain == Terrain::cave;
        default: return false;
    }
}

Progress do_work(State& state, Unit& unit, Events events) {
    const Job& job = unit.job;
    const auto* const toward = std::ranges::find_if(straight_directions, [&](Direction direction) {
        return unit.at + direction == job.target;
    });
    if (toward == straight_directions.end()) return Progress::impossible;

    const bool base_in_the_way =
        job.order == Order::build_barricade && state.is_enemy(Terrain::base, unit.side, job.target);
    if (!base_in_the_way && !suits_work(job.order, state.board[job.target].terrain)) {
        return Progress::impossible;
    }
    unit.facing = *toward;
    if (base_in_the_way) {
        if (state.units.at(job.target) != nullptr) return Progress::target_occupied;
        attack_base(state, unit, job.target, events);
        return Progress::working;
    }

    Worksite site(state, unit, events);
    switch (job.order) {
        case Order::clear: return site.clear();
        case Order::build_barricade: return site.build_barricade();
        case Order::remove_barricade: return site.remove_barricade();
        case Order::build_bridge: return site.build_bridge();
        case Order::break_bridge: return site.break_bridge();
        default: return site.seal_cave();
    }
}

bool wear_barricade(State& state, const Unit& unit, Tile barricade, int work, Events events) {
    const int durability = state.board[barricade].value;
    if (work < durability) {
        state.board.set_value(barricade, durability - work);
        return false;
    }
    state.board.set(barricade, Terrain::plain, 0);
    events.add(event_of(EventKind::barricade_removed, unit, barricade));
    wake_holders(state);
    return true;
}

}  // namespace regalia::monarch
