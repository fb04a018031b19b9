#include "monarch/rules/commands.h"

#include "monarch/rules/movement.h"
#include "monarch/rules/ordered_units.h"
#include "monarch/rules/tax.h"
#include "monarch/rules/works.h"

namespace regalia::monarch {
namespace {

Refusal unless(bool holds, std::string_view reason) {
    return holds ? Refusal() : reason;
}

Refusal check_seat(const State& state, Side side) {
    if (side == Side::monsters) return "Monsters take no orders.";
    if (state.kingdom(side).is_computer()) return "The computer plays that kingdom.";
    return unless(!state.has_fallen(side), "That kingdom has fallen.");
}

Job job_for(const State& state, const GiveOrder& command) {
    const Unit& unit = state.units[command.unit];
    const Tile target = command.target.value_or(unit.at);
    if (command.order == Order::automatic && target == unit.at) return {.target = target};
    const bool dismantles =
        command.order == Order::attack_base && state.board[target].is(Terrain::base, unit.side);
    return {.order = command.order,
            .target = target,
            .purpose = dismantles ? Purpose::dismantle : Purpose::none,
            .ordered = true,
            .repeat = command.repeat,
            .afterwards = command.afterwards};
}

Refusal check_command(const State& state, const SetTax& command) {
    if (const Refusal refusal = check_seat(state, command.side)) return refusal;
    const int rate = command.rate.value_or(0);
    return unless(rate >= 0 && rate <= max_tax_rate, "The tax rate runs from 0 to 30.");
}

Refusal check_command(const State& state, const GiveOrder& command) {
    if (!state.units.has(command.unit) || !state.units[command.unit].alive()) {
        return "There is no such unit.";
    }
    const Unit& unit = state.units[command.unit];
    if (const Refusal refusal = check_seat(state, unit.side)) return refusal;
    if (unit.leader != (command.order == Order::move)) {
        return unit.leader ? "The leader only moves, and does no jobs."
                           : "Only the leader takes the move order.";
    }
    const Tile target = command.target.value_or(unit.at);
    if (const Refusal refusal = check_target(state, unit.side, command.order, target)) {
        return refusal;
    }

    Flood flood(state.board.passable(), unit.at);
    return unless(place_to_stand(flood, job_for(state, command)).has_value(),
                  "There is no way there.");
}

Refusal check_command(const State& state, const SetDefaultOrder& command) {
    if (const Refusal refusal = check_seat(state, command.side)) return refusal;
    return unless(can_be_default(command.order.order), "New units cannot start on that order.");
}

Refusal check_command(const State& state, const ChooseAlly& command) {
    if (state.tick > 0) return "Alliances are chosen before the clock starts.";
    return unless(command.partner != player_side && command.partner != Side::monsters,
                  "The partner must be one of the three rivals.");
}

void apply_command(State& state, const SetTax& command) {
    state.kingdom(command.side).tax_rate = command.rate;
}

void apply_command(State& state, const GiveOrder& command) {
    Unit& unit = state.units[command.unit];
    set_out_directly(state, unit, job_for(state, command));
    if (!unit.leader) return;

    Kingdom& kingdom = state.kingdom(unit.side);
    kingdom.leader_sent_away = unit.job.target != kingdom.castle;
    if (!kingdom.leader_sent_away) kingdom.leader_crossed.reset();
}

void apply_command(State& state, const SetDefaultOrder& command) {
    state.kingdom(command.side).default_order = command.order;
}

void apply_command(State& state, const ChooseAlly& command) {
    state.partner = command.partner.value_or(player_side);
}

}  // namespace

Refusal check(const State& state, const Command& command) {
    return std::visit([&](const auto& typed) { return check_command(state, typed); }, command);
}

void apply(State& state, const Command& command, Events /*events*/) {
    std::visit([&](const auto& typed) { apply_command(state, typed); }, command);
}

Refusal check_target(const State& state, Side side, Order order, Tile target) {
    if (!on_map(target)) return "That tile is off the map.";
    const Terrain terrain = state.board[target].terrain;
    const bool suits = suits_work(order, terrain);
    switch (order) {
        case Order::build_barricade:
            return unless(suits || state.is_enemy(Terrain::base, side, target),
                          "A barricade goes on plain land or territory.");
        case Order::remove_barricade: return unless(suits, "There is no barricade there.");
        case Order::build_bridge:
            if (!suits) return "A bridge goes on water or a broken bridge.";
            return unless(inside_ring(target), "The edge of the map cannot be bridged.");
        case Order::break_bridge: return unless(suits, "There is no bridge there.");
        case Order::seal_cave: return unless(suits, "There is no cave there.");
        case Order::attack_base:
        case Order::build_base:
        case Order::clear:
            if (terrain == Terrain::road || terrain == Terrain::gate) {
                return "No work is done on a road or a gate.";
            }
            [[fallthrough]];
        default: return unless(is_walkable(terrain), "Nobody can stand there.");
    }
}

}  // namespace regalia::monarch
