#include "monarch/screens/order_preview.h"

#include <fmt/core.h>

#include "monarch/rules/works.h"
#include "monarch/screens/look.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

std::string when(int ticks) {
    return ticks == 0 ? "now" : "in " + days_for(ticks);
}

ui::Card heading_for(const State& state, Order order, Tile target) {
    if (is_attack(state, order, target)) {
        return {fmt::format("Attack: {}", title_of(*state.units.at(target))), "icons/swords"};
    }
    return {std::string(order == Order::standby ? "Go there and stand by" : words_for(order).name),
            icon_of(order)};
}

void describe_march(ui::Card& card, const Forecast& fate, int starting_strength) {
    const auto steps = std::ssize(fate.route) - 1;
    if (steps > 0) card.add(ui::counted(steps, "tile") + " away");
    if (fate.slays_in) card.add("Wins the fight " + when(*fate.slays_in), ui::colors::good);
    if (!fate.arrives_in || steps == 0) return;
    card.add(fmt::format("Arrives {} with {}{}", when(*fate.arrives_in),
                         ui::grouped(fate.arrival_strength),
                         fate.arrival_strength > starting_strength ? ", after merging" : ""),
             ui::colors::good);
}

void describe_work(ui::Card& card, const Forecast& fate) {
    if (fate.finishes_in) card.add("Done " + when(*fate.finishes_in), ui::colors::good);
    if (fate.cost > 0) {
        card.add(fmt::format("Costs {} funds{}", ui::grouped(fate.cost),
                             fate.finishes_in ? "" : " in vain"));
    }
    if (!fate.finishes_in && !fate.dies_in && !fate.absorbed_in) {
        card.add("Not done within " + days_for(forecast_ticks), ui::colors::bad);
    }
}

void describe_trouble(ui::Card& card, const Forecast& fate, Order order) {
    if (fate.stall == Stall::too_weak) {
        card.add(fmt::format("Too weak: the job takes at least {}", work_divisor(order)),
                 ui::colors::bad);
    } else if (fate.stall != Stall::none) {
        card.add(
            fmt::format("{}: {}", fate.finishes_in ? "Delayed" : "Stopped", reason_for(fate.stall)),
            ui::colors::bad);
    }
    if (fate.absorbed_in) card.add("Merges with another unit on the way", ui::colors::bad);
    if (fate.dies_in) {
        card.add(
            fmt::format("{} {}", fate.killer ? "Loses a fight and dies" : "Wastes away and dies",
                        when(*fate.dies_in)),
            ui::colors::bad);
    }
}

}  // namespace

OrderPreview::OrderPreview(const Play& play, Order order, Tile at)
    : target(at), card(heading_for(play.state(), order, at)) {
    const GroupOrder group = group_order(play, order, target);
    if (group.accepted.empty()) {
        card.add(std::string(group.refusal.value_or("")), ui::colors::bad);
        return;
    }
    const Forecast fate = forecast(play.state(), group.accepted);
    const bool misses = misses_target(play.state(), order, target);
    if (misses) {
        card.add(play.repeat ? "Nothing to do here: it will look nearby" : "Nothing to do here",
                 ui::colors::bad);
    }
    describe_march(card, fate, play.state().units[group.accepted.front().unit].strength);
    if (!misses && order > Order::merge && order != Order::move) describe_work(card, fate);
    describe_trouble(card, fate, order);
    if (order == Order::move && target != play.state().kingdom(player_side).castle) {
        card.add("No tax while the leader is away");
    }
    if (group.refused > 0) {
        card.add(ui::counted(group.refused, "unit") + " will be left out", ui::colors::bad);
    }
    goes_well = !fate.dies_in && fate.stall == Stall::none;
    trail = centres_of(fate.route);
}

void OrderPreview::draw(ui::Canvas& canvas, const ui::TileView& view) const {
    const ui::Color color = goes_well ? ui::colors::white : ui::colors::bright_bad;
    ui::draw_trail(canvas, view, trail, color);
    canvas.sprite({"ui/target"}, view.square(centre_of(target), 1.1F), color);
}

}  // namespace regalia::monarch
