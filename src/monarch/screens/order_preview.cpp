#include "monarch/screens/order_preview.h"

#include <fmt/core.h>

#include "monarch/rules/bases.h"
#include "monarch/rules/jobs.h"
#include "monarch/screens/look.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

std::string when(int ticks) {
    return ticks == 0 ? "now" : "in " + days_for(ticks);
}

/// A walk whose point is a fight is named for the fight.
ui::Card heading_for(const State& state, Order order, Tile target) {
    const Unit* there = state.units.at(target);
    const bool walks = order == Order::standby || order == Order::move;
    if (walks && there != nullptr && there->alive() &&
        state.are_enemies(player_side, there->side)) {
        return {fmt::format("Attack: {}", title_of(*there)), "icons/swords"};
    }
    return {std::string(order == Order::standby ? "Go there and stand by" : words_for(order).name),
            icon_of(order)};
}

/// Orders that seek their own targets are accepted on tiles where they have nothing to do.
bool misses_target(const State& state, Order order, Tile target) {
    if (order == Order::build_base) return !is_base_site(state, player_side, target);
    if (order == Order::attack_base && state.board[target].is(Terrain::base, player_side))
        return false;
    return (order == Order::attack_base || order == Order::clear) &&
           !is_target(state, player_side, order, target);
}

void describe_fate(ui::Card& card, const Forecast& fate, Order order) {
    const auto steps = std::ssize(fate.route) - 1;
    if (steps > 0) card.add(ui::counted(steps, "tile") + " away");
    if (fate.arrives_in && steps > 0) {
        card.add(fmt::format("Arrives {} with {}", when(*fate.arrives_in),
                             ui::grouped(fate.arrival_strength)),
                 ui::colors::good);
    }
    if (fate.finishes_in && order > Order::merge && order != Order::move) {
        card.add("Done " + when(*fate.finishes_in), ui::colors::good);
    }
    if (fate.cost > 0)
        card.add(fmt::format("Costs {} funds{}", ui::grouped(fate.cost),
                             fate.finishes_in ? "" : " in vain"));
    if (fate.stall != Stall::none)
        card.add(fmt::format("Held up: {}", reason_for(fate.stall)), ui::colors::bad);
    if (fate.absorbed_in) card.add("Merges with another unit on the way", ui::colors::bad);
    if (fate.dies_in) {
        card.add(fmt::format("Dies {} {}", fate.arrives_in ? "at the work" : "on the way",
                             when(*fate.dies_in)),
                 ui::colors::bad);
    } else if (!fate.finishes_in && !fate.absorbed_in &&
               (order > Order::merge && order != Order::move)) {
        card.add("Not done within " + days_for(forecast_ticks), ui::colors::bad);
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
    describe_fate(card, fate, misses ? Order::standby : order);
    if (order == Order::move && target != play.state().kingdom(player_side).castle)
        card.add("No tax while the leader is away");
    if (group.refused > 0)
        card.add(ui::counted(group.refused, "unit") + " cannot take it", ui::colors::bad);
    goes_well = !fate.dies_in && fate.stall == Stall::none;
    trail = centres_of(fate.route);
}

void OrderPreview::draw(ui::Canvas& canvas, const ui::TileView& view) const {
    const ui::Color color = goes_well ? ui::colors::white : ui::colors::bright_bad;
    ui::draw_trail(canvas, view, trail, color);
    canvas.sprite({"ui/target"}, view.square(centre_of(target), 1.1F), color);
}

}  // namespace regalia::monarch
