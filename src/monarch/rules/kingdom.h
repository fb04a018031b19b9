#pragma once

#include <cstdint>
#include <optional>

#include "monarch/rules/unit.h"

namespace regalia::monarch {

inline constexpr int starting_funds = 5'000;
inline constexpr int max_funds = 100'000;
inline constexpr int max_national_population = 100'000;

enum class Seat : std::uint8_t { human, computer };

constexpr auto names_of(Seat /*unused*/) {
    return name_list("human", "computer");
}

/// What a player's new units are told to do.
struct DefaultOrder {
    Order order = Order::automatic;
    bool repeat = true;
    Afterwards afterwards = Afterwards::automatic;

    static void fields(auto& self, auto&& field) {
        field("order", self.order);
        field("repeat", self.repeat);
        field("afterwards", self.afterwards);
    }
};

constexpr Tile gate_of(Tile castle) {
    return castle + Direction::south;
}

constexpr Tile outside_gate_of(Tile castle) {
    return gate_of(castle) + Direction::south;
}

struct Kingdom {
    Seat seat = Seat::computer;
    Tile castle;  ///< The centre.
    UnitId leader{};
    int funds = starting_funds;
    std::optional<int> tax_rate;  ///< Empty while tax is automatic.
    DefaultOrder default_order;
    int population = 0;  ///< At the last count: bases and units, without the leader.
    std::int64_t losses = 0;

    bool leader_sent_away = false;
    std::optional<Tile> leader_crossed;  ///< The last bridge that it used while sent away.
    bool calling_for_help = false;

    bool fallen = false;
    std::optional<Side> heir;  ///< The kingdom that killed the leader.

    bool is_computer() const { return seat == Seat::computer; }

    static void fields(auto& self, auto&& field) {
        field("seat", self.seat);
        field("castle", self.castle);
        field("leader", self.leader);
        field("funds", self.funds);
        field("tax_rate", self.tax_rate);
        field("default_order", self.default_order);
        field("population", self.population);
        field("losses", self.losses);
        field("leader_sent_away", self.leader_sent_away);
        field("leader_crossed", self.leader_crossed);
        field("calling_for_help", self.calling_for_help);
        field("fallen", self.fallen);
        field("heir", self.heir);
    }
};

}  // namespace regalia::monarch
