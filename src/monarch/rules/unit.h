#pragma once

#include <cstdint>

#include "monarch/rules/flood.h"
#include "monarch/rules/side.h"

namespace regalia::monarch {

inline constexpr int slot_count = 64;
inline constexpr int max_strength = 100'000;

/// A unit's slot. Another unit may take it once this one is gone.
enum class UnitId : std::uint8_t {};

enum class Order : std::uint8_t {
    automatic,
    standby,
    hold,
    merge,
    attack_base,
    build_base,
    clear,
    build_barricade,
    remove_barricade,
    build_bridge,
    break_bridge,
    seal_cave,
    move,
};

constexpr auto names_of(Order /*unused*/) {
    return name_list("auto", "standby", "hold", "merge", "attack_base", "build_base", "clear",
                     "build_barricade", "remove_barricade", "build_bridge", "break_bridge",
                     "seal_cave", "move");
}

/// Whether an order is carried out from the tile north, south, east or west of its target.
constexpr bool is_done_from_beside(Order order) {
    return order >= Order::clear && order <= Order::seal_cave;
}

/// What a unit does when its order is finished.
enum class Afterwards : std::uint8_t { automatic, standby };

constexpr auto names_of(Afterwards /*unused*/) {
    return name_list("auto", "standby");
}

/// Why a unit has its job, where the order alone does not say.
enum class Purpose : std::uint8_t {
    none,
    dismantle,
    shelter,
    dodge,
    cut_off,
    rally,
    hunt,
    camp,
    occupy,
    home,
    sally,
};

constexpr auto names_of(Purpose /*unused*/) {
    return name_list("none", "dismantle", "shelter", "dodge", "cut_off", "rally", "hunt", "camp",
                     "occupy", "home", "sally");
}

struct Job {
    Order order = Order::automatic;
    Tile target;
    Purpose purpose = Purpose::none;
    bool ordered = false;  ///< Given by a player, as opposed to chosen by the unit.
    bool repeat = false;
    Afterwards afterwards = Afterwards::automatic;

    static void fields(auto& self, auto&& field) {
        field("order", self.order);
        field("target", self.target);
        field("purpose", self.purpose);
        field("ordered", self.ordered);
        field("repeat", self.repeat);
        field("afterwards", self.afterwards);
    }
};

/// Why a player's order is making no progress.
enum class Stall : std::uint8_t {
    none,
    too_weak,
    no_funds,
    target_occupied,
    unit_in_the_way,
    route_cut,
};

constexpr auto names_of(Stall /*unused*/) {
    return name_list("none", "too_weak", "no_funds", "target_occupied", "unit_in_the_way",
                     "route_cut");
}

/// Where a monster is in its round of walks and rests.
struct Wandering {
    std::uint8_t steps_left = 0;
    std::uint8_t rest_left = 0;
    bool loses_next_tick = false;

    static void fields(auto& self, auto&& field) {
        field("steps_left", self.steps_left);
        field("rest_left", self.rest_left);
        field("loses_next_tick", self.loses_next_tick);
    }
};

/// `side` and `at` are changed through the Roster, which indexes them.
struct Unit {
    UnitId id{};
    Side side = Side::blue;
    bool leader = false;
    Direction facing = Direction::south;
    Tile at;
    int strength = 0;  ///< 0 for a body, which keeps its tile and slot for a while.
    std::uint8_t actions_dead = 0;
    Stall stall = Stall::none;
    Wandering wandering;
    Job job;
    Route route;

    bool alive() const { return strength > 0; }
    bool is_monster() const { return side == Side::monsters; }
    bool is_moving() const { return !route.empty() || wandering.steps_left > 0; }
    bool is_holding() const { return job.order == Order::hold && route.empty(); }

    /// Takes up a job, with no route yet.
    void assign(const Job& next) {
        job = next;
        stall = Stall::none;
        route.clear();
    }

    void drop_job() { assign({.target = at}); }
    void stand_by() { assign({.order = Order::standby, .target = at, .ordered = true}); }

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("side", self.side);
        field("leader", self.leader);
        field("facing", self.facing);
        field("at", self.at);
        field("strength", self.strength);
        field("actions_dead", self.actions_dead);
        field("stall", self.stall);
        field("wandering", self.wandering);
        field("job", self.job);
        field("route", self.route);
    }
};

}  // namespace regalia::monarch
