#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "bounty/adventure/content.h"
#include "bounty/adventure/hero.h"
#include "bounty/adventure/holdings.h"
#include "bounty/adventure/land.h"
#include "bounty/battle/state.h"
#include "core/random.h"

namespace regalia::bounty::adventure {

inline constexpr int steps_per_day = 40;
inline constexpr int contract_slots = 5;

struct Options {
    bool real_time = false;
    bool troop_cast = false;
    bool orb_bug = false;

    static void fields(auto& self, auto&& field) {
        field("real_time", self.real_time);
        field("troop_cast", self.troop_cast);
        field("orb_bug", self.orb_bug);
    }
};

struct Calendar {
    int days_left = 0;
    int steps_left = steps_per_day;  ///< Today.
    int free_steps = 0;              ///< From Time Stop. These are spent first.
    int ticks = 0;                   ///< In real time, since a step's worth of time last passed.

    static void fields(auto& self, auto&& field) {
        field("days_left", self.days_left);
        field("steps_left", self.steps_left);
        field("free_steps", self.free_steps);
        field("ticks", self.ticks);
    }
};

struct Contracts {
    /// The villains on offer, in every town.
    std::array<std::optional<int>, contract_slots> slots{0, 1, 2, 3, 4};
    int cursor = contract_slots - 1;    ///< The slot last handed out.
    int next_villain = contract_slots;  ///< The first not yet offered.
    std::optional<int> held;
    std::array<bool, villain_count> caught{};
    std::array<bool, villain_count> located{};  ///< By Find Villain, until he escapes.

    static void fields(auto& self, auto&& field) {
        field("slots", self.slots);
        field("cursor", self.cursor);
        field("next_villain", self.next_villain);
        field("held", self.held);
        field("caught", self.caught);
        field("located", self.located);
    }
};

/// The first five are visits, which any command of the open map ends.
enum class Choice : std::uint8_t {
    town,
    castle,
    home,
    dwelling,
    alcove,
    chest,
    foe,
    joiners,
    battle
};

constexpr auto names_of(Choice /*unused*/) {
    return name_list("town", "castle", "home", "dwelling", "alcove", "chest", "foe", "joiners",
                     "battle");
}

constexpr bool is_visit(Choice choice) {
    return choice <= Choice::alcove;
}

/// What the game is waiting for.
struct Pending {
    Choice kind{};
    Tile tile;     ///< Of the place or the foe, on the hero's continent.
    int id = 0;    ///< The town or the castle, also in a siege.
    int gold = 0;  ///< A chest offers this or `leadership`.
    int leadership = 0;
    Stack joiners;
    Tile retreat;  ///< Where declining to fight a foe puts the hero, and how.
    Mount retreat_mount = Mount::foot;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("tile", self.tile);
        field("id", self.id);
        field("gold", self.gold);
        field("leadership", self.leadership);
        field("joiners", self.joiners);
        field("retreat", self.retreat);
        field("retreat_mount", self.retreat_mount);
    }
};

enum class Outcome : std::uint8_t { won, lost };

constexpr auto names_of(Outcome /*unused*/) {
    return name_list("won", "lost");
}

/// A whole adventure. It holds secrets too: queries.h tells what the player may know.
struct State {
    SharedContent content;
    Options options;
    Difficulty difficulty = Difficulty::normal;
    Random random;
    Calendar calendar;
    Hero hero;
    std::optional<Place> boat;  ///< If one is hired. It goes with a hero who is aboard.
    std::array<Land, continent_count> lands;
    std::array<Castle, castle_count> castles;
    std::array<Town, town_count> towns;
    Contracts contracts;
    std::vector<Place> signs_read;  ///< In the order of first reading.
    Place scepter;
    std::optional<Pending> pending;
    std::optional<battle::Battle> battle;  ///< While that is what is pending.
    std::optional<Outcome> outcome;

    const Tables& tables() const { return content->tables; }
    const World& world() const { return content->world; }

    /// The hero's continent, and a tile of it.
    const Land& land() const { return lands[hero.place.continent]; }
    Land& land() { return lands[hero.place.continent]; }
    Place here(Tile tile) const { return {hero.place.continent, tile}; }

    bool awaits(Choice choice) const { return pending && pending->kind == choice; }

    static void fields(auto& self, auto&& field) {
        field("content", self.content);
        field("options", self.options);
        field("difficulty", self.difficulty);
        field("random", self.random);
        field("calendar", self.calendar);
        field("hero", self.hero);
        field("boat", self.boat);
        field("lands", self.lands);
        field("castles", self.castles);
        field("towns", self.towns);
        field("contracts", self.contracts);
        field("signs_read", self.signs_read);
        field("scepter", self.scepter);
        field("pending", self.pending);
        field("battle", self.battle);
        field("outcome", self.outcome);
    }
};

}  // namespace regalia::bounty::adventure
