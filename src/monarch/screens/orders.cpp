#include "monarch/screens/orders.h"

#include <fmt/core.h>

#include "monarch/rules/bases.h"
#include "monarch/rules/jobs.h"
#include "monarch/screens/look.h"
#include "ui/numbers.h"

namespace regalia::monarch {

Tile target_at(const State& state, Tile pointed) {
    if (state.board[pointed].terrain != Terrain::wall) return pointed;
    for (const Direction direction : all_directions) {
        if (state.board[pointed + direction].terrain == Terrain::castle) return pointed + direction;
    }
    return pointed;
}

Order natural_order(const Play& play, Tile target) {
    const State& state = play.state();
    const std::vector<const Unit*> units = play.selection.units(state);
    if (units.size() == 1 && units.front()->leader) return Order::move;
    if (state.is_enemy(Terrain::base, player_side, target)) return Order::attack_base;

    const Unit* there = state.units.at(target);
    if (there != nullptr && is_players(*there) && !play.selection.has(*there)) return Order::merge;
    if (state.board[target].is(Terrain::base, player_side)) return Order::hold;
    if (is_attack(state, Order::automatic, target) && play.afterwards == Afterwards::automatic) {
        return Order::automatic;
    }
    if (there != nullptr && there->alive()) return Order::standby;

    for (const Order order :
         {Order::clear, Order::seal_cave, Order::remove_barricade, Order::build_bridge}) {
        if (suits_work(order, state.board[target].terrain)) return order;
    }
    // Pointing an army or a group at open ground means "go there"; a lone small unit is a settler.
    const bool settles = units.size() == 1 && units.front()->strength < army_strength;
    return settles && is_base_site(state, player_side, target) ? Order::build_base : Order::standby;
}

bool is_attack(const State& state, Order order, Tile target) {
    const Unit* there = state.units.at(target);
    return (order <= Order::standby || order == Order::move) && there != nullptr &&
           there->alive() && state.are_enemies(player_side, there->side);
}

bool misses_target(const State& state, Order order, Tile target) {
    if (order == Order::build_base) return !is_base_site(state, player_side, target);
    if (order == Order::attack_base && state.board[target].is(Terrain::base, player_side)) {
        return false;
    }
    return (order == Order::attack_base || order == Order::clear) &&
           !is_target(state, player_side, order, target);
}

GroupOrder group_order(const Play& play, Order order, std::optional<Tile> target) {
    GroupOrder group{order};
    for (const Unit* unit : play.selection.units(play.state())) {
        // A leader that is sent somewhere, alone or with others, goes there and stops.
        const bool walks = order == Order::standby || (order == Order::automatic && target);
        const Order own = unit->leader && walks ? Order::move : order;
        const GiveOrder command{unit->id, own, target, play.repeat, play.afterwards};
        const Refusal refusal = check(play.state(), command);
        if (!refusal) {
            group.accepted.push_back(command);
        } else if (group.refused++ == 0) {
            group.refusal = refusal;
        }
    }
    return group;
}

void give_order(Play& play, Order order, std::optional<Tile> target) {
    const GroupOrder group = group_order(play, order, target);
    for (const GiveOrder& command : group.accepted) play.submit(command);
    if (group.refusal && group.accepted.empty()) return play.message.show(*group.refusal);

    play.aiming.reset();
    if (target) play.effects.mark(*target);
    if (group.refusal) {
        play.message.show(
            fmt::format("{} left out. {}", ui::counted(group.refused, "unit"), *group.refusal));
    }
}

}  // namespace regalia::monarch
