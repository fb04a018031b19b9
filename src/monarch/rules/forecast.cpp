#include "monarch/rules/forecast.h"

#include <bitset>

#include "monarch/rules/movement.h"
#include "monarch/rules/sweep.h"
#include "monarch/rules/tick.h"

namespace regalia::monarch {
namespace {

/// Watches a copy of the game, tick by tick, until the fate of an order is known.
class Watcher {
public:
    Watcher(const State& state, std::span<const GiveOrder> orders)
        : future_(state), followed_(orders.front().unit), order_(orders.front().order) {
        for (const GiveOrder& order : orders) {
            apply(future_, order);
            party_.set(index_of(order.unit));
        }
        target_ = unit().job.target;
        const Unit* there = future_.units.at(target_);
        if (there != nullptr && future_.would_fight(unit(), *there)) quarry_ = there->id;
        result_.route = route_of(unit());
    }

    Forecast watch() {
        look_for_arrival();
        std::vector<Event> events;
        while (now_ < forecast_ticks && !is_settled()) {
            ++now_;
            events.clear();
            strength_ = unit().strength;
            tick(future_, Events(events));
            for (const Event& event : events) {
                if (!is_settled()) note(event);
            }
            if (!result_.dies_in && !gone_) look_for_arrival();
        }
        return result_;
    }

private:
    const Unit& unit() const { return future_.units[followed_]; }

    bool is_settled() const {
        const bool ends_on_arrival = order_ <= Order::merge || order_ == Order::move;
        return gone_ || result_.dies_in || result_.finishes_in ||
               (ends_on_arrival && result_.arrives_in) || result_.stall == Stall::route_cut ||
               future_.has_fallen(unit().side);
    }

    void look_for_arrival() {
        if (unit().at == result_.route.back()) arrive(unit().strength);
    }

    void arrive(int strength) {
        if (result_.arrives_in) return;
        result_.arrives_in = now_;
        result_.arrival_strength = strength;
    }

    void note(const Event& event) {
        const bool is_death =
            event.kind == EventKind::unit_died || event.kind == EventKind::leader_died;
        if (is_death && event.unit == quarry_ && event.other == unit().side && !result_.slays_in) {
            result_.slays_in = now_;
        }
        if (!event.unit || !party_.test(index_of(*event.unit))) return;
        if (event.kind == EventKind::work) result_.cost += event.amount;
        if (event.kind == EventKind::unit_gone) party_.reset(index_of(*event.unit));
        if (event.unit != followed_) return;
        switch (event.kind) {
            case EventKind::merged:
                return follow_into(static_cast<UnitId>(event.amount), event.tile);
            case EventKind::order_stalled: result_.stall = static_cast<Stall>(event.amount); return;
            case EventKind::unit_died:
            case EventKind::leader_died:
                result_.dies_in = now_;
                result_.killer = event.other;
                return;
            case EventKind::unit_gone: gone_ = true; return;
            case EventKind::base_founded:
            case EventKind::barricade_built:
            case EventKind::bridge_broken:
            case EventKind::job_done:
                if (event.tile == target_) result_.finishes_in = now_;
                return;
            default: return;
        }
    }

    /// The order lives on only if the unit that stays was given it too.
    void follow_into(UnitId kept, Tile tile) {
        if (party_.test(index_of(kept))) {
            followed_ = kept;
        } else if (tile == result_.route.back()) {
            arrive(strength_);
        } else {
            result_.absorbed_in = now_;
        }
    }

    State future_;
    UnitId followed_;
    Order order_;
    Tile target_;
    std::optional<UnitId> quarry_;
    std::bitset<slot_count> party_;
    int now_ = 0;
    int strength_ = 0;  ///< As the tick began.
    bool gone_ = false;
    Forecast result_;
};

}  // namespace

Forecast forecast(const State& state, std::span<const GiveOrder> orders) {
    return Watcher(state, orders).watch();
}

std::optional<Release> next_release(const State& state, Tile tile, int horizon) {
    State future = state;
    for (Kingdom& kingdom : future.kingdoms) kingdom.default_order = {};
    std::vector<Event> events;
    for (int ticks = 1; ticks <= horizon; ++ticks) {
        for (const Unit& unit : future.units) {
            if (!unit.leader) future.units.remove(unit);
        }
        events.clear();
        advance_sweep(future, Events(events));
        for (const Event& event : events) {
            if (event.tile == tile) return Release{ticks, event.amount};
        }
    }
    return std::nullopt;
}

}  // namespace regalia::monarch
