#include "monarch/screens/words.h"

#include <fmt/core.h>

#include "monarch/screens/look.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

constexpr std::array<OrderWords, names<Order>.size()> order_words{{
    {"Auto", "Auto", "Looking for work",
     "Let the unit find its own work: building, clearing, sealing caves and raiding.", SDLK_a},
    {"Stand by", "Stand by", "Standing by",
     "Wait, and strike only what comes alongside. Away from your bases a unit slowly dwindles.",
     SDLK_s},
    {"Hold", "Hold", "Holding its ground",
     "Stay on a tile, founding a base there if allowed. On a base, a unit takes in the people it "
     "releases.",
     SDLK_h},
    {"Merge", "Merge", "Reinforcing", "Join another of your units. This is how armies are made.",
     SDLK_m},
    {"Attack base", "Attack", "Attacking a base",
     "Trade people one for one until the base falls. On your own base, take its people and pull it "
     "down.",
     SDLK_x},
    {"Build base", "New base", "Building a base",
     "Found a base for 100 funds and up to 200 people. It may not touch another of yours.", SDLK_b},
    {"Clear land", "Clear", "Clearing land", "Turn forest or wasteland into plain land.", SDLK_c},
    {"Build barricade", "Barricade", "Building a barricade",
     "Block a tile of open land, or strengthen a barricade. Costs a little.", SDLK_f},
    {"Remove barricade", "Unblock", "Removing a barricade", "Pull a barricade down.", SDLK_u},
    {"Build bridge", "Bridge", "Building a bridge",
     "Bridge a tile of water for about 3,000 funds, or mend a broken bridge for far less.", SDLK_r},
    {"Break bridge", "Break", "Breaking a bridge", "Break a bridge. Whoever is on it dies.",
     SDLK_k},
    {"Seal cave", "Seal cave", "Sealing a cave",
     "Close a cave for good, so that no more monsters come.", SDLK_v},
    {"Move", "Move", "On the march",
     "Send your leader out. No tax comes in while it is away, and if it dies you lose."},
}};

std::string_view activity_for(Purpose purpose) {
    static constexpr auto activities =
        name_list("", "Pulling down your base", "Making for a base", "Dodging an enemy",
                  "Cutting off a leader", "Rallying to its leader", "Hunting a leader",
                  "Laying siege", "Seizing a castle", "Going home", "Sallying out");
    static_assert(activities.size() == names<Purpose>.size());
    return activities[index_of(purpose)];
}

}  // namespace

const OrderWords& words_for(Order order) {
    return order_words[index_of(order)];
}

std::string_view title_of(Side side) {
    static constexpr auto titles = name_list("Blue", "Red", "Gold", "Violet", "Monsters");
    return titles[index_of(side)];
}

std::string title_of(const Unit& unit) {
    const std::string strength = ui::grouped(unit.strength);
    if (unit.is_monster()) return "Monster of " + strength;
    const std::string whose =
        unit.side == player_side ? "Your" : fmt::format("{}’s", title_of(unit.side));
    if (unit.leader) return fmt::format("{} leader, {}", whose, strength);
    return fmt::format("{} {} of {}", whose, unit.strength < army_strength ? "unit" : "army",
                       strength);
}

std::string activity_of(const State& state, const Unit& unit) {
    if (unit.stall != Stall::none) return fmt::format("Stopped: {}", reason_for(unit.stall));
    if (unit.is_monster()) return unit.is_moving() ? "Wandering" : "Resting";
    if (unit.leader && unit.route.empty()) {
        return state.is_home(unit) ? "At home in the castle" : "Away from home";
    }

    std::string_view doing = words_for(unit.job.order).doing;
    if (unit.job.order <= Order::hold && !unit.route.empty()) doing = "On the march";
    if (unit.job.purpose != Purpose::none) doing = activity_for(unit.job.purpose);
    if (unit.job.purpose == Purpose::home && unit.route.empty()) doing = "Resting at a base";
    const bool own_choice = unit.side == player_side && !unit.job.ordered;
    return fmt::format("{}{}", doing, own_choice ? " (auto)" : "");
}

std::string_view reason_for(Stall stall) {
    static constexpr auto reasons =
        name_list("", "too weak for the job", "short of funds", "a unit is on the spot",
                  "a unit is in the way", "the way is cut");
    static_assert(reasons.size() == names<Stall>.size());
    return reasons[index_of(stall)];
}

std::string_view reason_for(TaxObstacle obstacle) {
    switch (obstacle) {
        case TaxObstacle::leader_away: return "No tax: the leader is not in the castle.";
        case TaxObstacle::gate_impassable: return "No tax: the tile outside the gate is blocked.";
        case TaxObstacle::enemy_at_gate: return "No tax: an enemy holds the land outside the gate.";
        default: return "";
    }
}

std::string days_for(std::int64_t ticks) {
    return ui::counted((ticks + ticks_per_day - 1) / ticks_per_day, "day");
}

std::string_view region_of(Tile tile) {
    static constexpr auto regions = name_list(
        "in the north-west", "in the north", "in the north-east", "in the west", "in the middle",
        "in the east", "in the south-west", "in the south", "in the south-east");
    // The middle band is narrow, since most stages leave the edges of the map to sea and rock.
    const auto band = [](int along) {
        return (along >= map_size / 2 - 4 ? 1 : 0) + (along >= map_size / 2 + 4 ? 1 : 0);
    };
    return regions[band(tile.y) * 3 + band(tile.x)];
}

}  // namespace regalia::monarch
