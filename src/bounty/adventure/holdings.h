#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "bounty/adventure/tables.h"

// Castles and towns, and what the hero has learnt of them.

namespace regalia::bounty::adventure {

/// The bands in which an enemy's numbers are told.
enum class RoughSize : std::uint8_t { few, some, many, lots, horde, multitude };

constexpr auto names_of(RoughSize /*unused*/) {
    return name_list("few", "some", "many", "lots", "horde", "multitude");
}

/// The least count in each band.
inline constexpr std::array<int, 6> rough_size_floors{1, 10, 20, 50, 100, 500};

struct RoughStack {
    Troop troop{};
    RoughSize size{};

    bool operator==(const RoughStack&) const = default;

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("size", self.size);
    }
};

using RoughArmy = FixedVector<RoughStack, army_slots>;

enum class Owner : std::uint8_t { monsters, villain, hero };

constexpr auto names_of(Owner /*unused*/) {
    return name_list("monsters", "villain", "hero");
}

struct Holder {
    Owner owner = Owner::monsters;
    std::optional<int> villain;

    bool operator==(const Holder&) const = default;

    static void fields(auto& self, auto&& field) {
        field("owner", self.owner);
        field("villain", self.villain);
    }
};

struct Castle {
    Holder holder;
    Army army;
    std::optional<Holder> seen;  ///< As the hero last knew it. Empty until the gate is visited.

    static void fields(auto& self, auto&& field) {
        field("holder", self.holder);
        field("army", self.army);
        field("seen", self.seen);
    }
};

/// What a town tells of its castle.
struct Report {
    Holder holder;
    RoughArmy army;
    int days_left = 0;  ///< When it was given.

    static void fields(auto& self, auto&& field) {
        field("holder", self.holder);
        field("army", self.army);
        field("days_left", self.days_left);
    }
};

struct Town {
    Spell spell{};  ///< For sale. The hero knows it once the town is visited.
    bool visited = false;
    std::optional<Report> report;  ///< The last one asked for.

    static void fields(auto& self, auto&& field) {
        field("spell", self.spell);
        field("visited", self.visited);
        field("report", self.report);
    }
};

}  // namespace regalia::bounty::adventure
