#pragma once

#include <array>
#include <cstdint>

#include "core/bit_set.h"
#include "core/names.h"

namespace regalia::bounty {

enum class Troop : std::uint8_t {
    peasants,
    sprites,
    militia,
    wolves,
    skeletons,
    zombies,
    gnomes,
    orcs,
    archers,
    elves,
    pikemen,
    nomads,
    dwarves,
    ghosts,
    knights,
    ogres,
    barbarians,
    trolls,
    cavalry,
    druids,
    archmages,
    vampires,
    giants,
    demons,
    dragons,
};

constexpr auto names_of(Troop /*unused*/) {
    return name_list("peasants", "sprites", "militia", "wolves", "skeletons", "zombies", "gnomes",
                     "orcs", "archers", "elves", "pikemen", "nomads", "dwarves", "ghosts",
                     "knights", "ogres", "barbarians", "trolls", "cavalry", "druids", "archmages",
                     "vampires", "giants", "demons", "dragons");
}

inline constexpr int troop_count = names<Troop>.size();

/// Where a troop is recruited. The first four are the kinds of dwelling on the map.
enum class Home : std::uint8_t { plains, forest, hill, dungeon, castle };

constexpr auto names_of(Home /*unused*/) {
    return name_list("plains", "forest", "hill", "dungeon", "castle");
}

enum class MoraleGroup : std::uint8_t { a, b, c, d, e };

constexpr auto names_of(MoraleGroup /*unused*/) {
    return name_list("a", "b", "c", "d", "e");
}

enum class Ability : std::uint8_t {
    fly,          ///< Once a turn, to any free cell.
    carry,        ///< An army of nothing else flies over the map.
    undead,       ///< Hurt by Turn Undead.
    absorb,       ///< Gains a creature for each that it kills.
    drain,        ///< Regains lost creatures from the damage that it deals.
    regenerate,   ///< Heals at the end of each side's turn.
    halve,        ///< May kill half a stack outright.
    magic_shots,  ///< Its shots are magic.
    immune,       ///< Ignores spells and magic shots.
};

constexpr auto names_of(Ability /*unused*/) {
    return name_list("fly", "carry", "undead", "absorb", "drain", "regenerate", "halve",
                     "magic_shots", "immune");
}

using Abilities = BitSet<Ability, std::uint16_t>;

/// What one creature deals.
struct DamageRange {
    std::uint8_t low = 0;
    std::uint8_t high = 0;

    static void fields(auto& self, auto&& field) {
        field("low", self.low);
        field("high", self.high);
    }
};

inline constexpr int max_skill = 6;
inline constexpr int max_moves = 10;
inline constexpr int max_hit_points = 1000;

/// All that a battle needs to know of a troop.
struct Figures {
    std::int16_t hit_points = 1;
    Abilities abilities;
    std::uint8_t skill = 1;
    std::uint8_t moves = 1;
    DamageRange melee;
    DamageRange ranged;
    std::uint8_t shots = 0;
    MoraleGroup group = MoraleGroup::a;

    bool has(Ability ability) const { return abilities.has(ability); }

    static void fields(auto& self, auto&& field) {
        field("hit_points", self.hit_points);
        field("abilities", self.abilities);
        field("skill", self.skill);
        field("moves", self.moves);
        field("melee", self.melee);
        field("ranged", self.ranged);
        field("shots", self.shots);
        field("group", self.group);
    }
};

inline constexpr int max_price = 100'000;
inline constexpr int max_troop_number = 10'000;  ///< For spoils, growth and population.

struct TroopFacts {
    Figures figures;
    Home home = Home::plains;
    int cost = 1;
    int weekly_cost = 0;
    int spoils = 0;          ///< The factor; see `spoils_of`.
    int growth = 0;          ///< Added to foes and garrisons in the troop's week.
    int max_population = 0;  ///< Of a dwelling.

    static void fields(auto& self, auto&& field) {
        field("figures", self.figures);
        field("home", self.home);
        field("cost", self.cost);
        field("weekly_cost", self.weekly_cost);
        field("spoils", self.spoils);
        field("growth", self.growth);
        field("max_population", self.max_population);
    }
};

struct TroopTable {
    std::array<TroopFacts, troop_count> rows{};

    const TroopFacts& operator[](Troop troop) const { return rows[index_of(troop)]; }

    static void fields(auto& self, auto&& field) { field("rows", self.rows); }
};

/// These throw an Error if a number is outside what the rules can work with.
void verify(const Figures& figures);
void verify(const TroopTable& troops);

}  // namespace regalia::bounty
