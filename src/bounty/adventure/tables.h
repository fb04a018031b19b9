#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bounty/adventure/world.h"
#include "bounty/army/army.h"
#include "bounty/army/spell.h"
#include "core/game.h"

// The figures of data/bounty/. Each list of fields also gives the keys of its TOML table.

namespace regalia::bounty::adventure {

inline constexpr int rank_count = 4;
inline constexpr int villain_count = 17;
inline constexpr int family_count = 4;
inline constexpr int family_size = 5;
inline constexpr int days_per_week = 5;

/// No number in the tables is negative or over this, and no text is longer than that.
inline constexpr int max_table_number = 1'000'000;
inline constexpr std::size_t max_table_text_bytes = 400;

enum class HeroClass : std::uint8_t { knight, paladin, sorceress, barbarian };

constexpr auto names_of(HeroClass /*unused*/) {
    return name_list("knight", "paladin", "sorceress", "barbarian");
}

enum class Difficulty : std::uint8_t { easy, normal, hard, impossible };

constexpr auto names_of(Difficulty /*unused*/) {
    return name_list("easy", "normal", "hard", "impossible");
}

enum class Magic : std::uint8_t { untaught, known };

constexpr auto names_of(Magic /*unused*/) {
    return name_list("untaught", "known");
}

/// A row for each value of an enum, kept under that value's name.
template <class Enum, class Row>
struct RowsBy {
    std::array<Row, names<Enum>.size()> rows{};

    const Row& operator[](Enum key) const { return rows[index_of(key)]; }

    static void fields(auto& self, auto&& field) {
        for (std::size_t row = 0; row < self.rows.size(); ++row) {
            field(names<Enum>[row].data(), self.rows[row]);
        }
    }
};

/// The figures are totals.
struct Rank {
    std::string title;
    int villains = 0;  ///< To be caught before it is granted.
    int leadership = 0;
    int max_spells = 0;
    int spell_power = 0;
    int commission = 0;
    Troop instant_troop{};
    int instant_factor = 0;

    static void fields(auto& self, auto&& field) {
        field("title", self.title);
        field("villains", self.villains);
        field("leadership", self.leadership);
        field("max_spells", self.max_spells);
        field("spell_power", self.spell_power);
        field("commission", self.commission);
        field("instant_troop", self.instant_troop);
        field("instant_factor", self.instant_factor);
    }
};

struct ClassFacts {
    int gold = 0;
    Magic magic{};
    Army army;
    std::array<Rank, rank_count> ranks;

    static void fields(auto& self, auto&& field) {
        field("gold", self.gold);
        field("magic", self.magic);
        field("army", self.army);
        field("ranks", self.ranks);
    }
};

struct Villain {
    std::string name;
    std::string looks;
    std::string crime;
    int continent = 0;
    int reward = 0;
    Army army;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("looks", self.looks);
        field("crime", self.crime);
        field("continent", self.continent);
        field("reward", self.reward);
        field("army", self.army);
    }
};

struct DifficultyFacts {
    int days = 0;
    int score_percent = 0;

    static void fields(auto& self, auto&& field) {
        field("days", self.days);
        field("score_percent", self.score_percent);
    }
};

struct Prices {
    int magic = 0;
    int siege_weapons = 0;
    int boat = 0;  ///< On hiring, and each week.
    int boat_with_anchor = 0;

    static void fields(auto& self, auto&& field) {
        field("magic", self.magic);
        field("siege_weapons", self.siege_weapons);
        field("boat", self.boat);
        field("boat_with_anchor", self.boat_with_anchor);
    }
};

struct HomeTroop {
    Troop troop{};
    int rank = 0;  ///< The lowest to which it is sold.

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("rank", self.rank);
    }
};

struct RealmTable {
    FixedVector<HomeTroop, army_slots> home_troops;
    RowsBy<Difficulty, DifficultyFacts> difficulties;
    Prices prices;

    static void fields(auto& self, auto&& field) {
        field("home_troops", self.home_troops);
        field("difficulties", self.difficulties);
        field("prices", self.prices);
    }
};

struct WildTroop {
    Troop troop{};
    std::array<int, continent_count> counts{};

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("counts", self.counts);
    }
};

struct FoeTable {
    /// By continent, the highest roll that picks each of a family's troops but the last.
    std::array<std::array<int, family_size - 1>, continent_count> limits{};
    std::array<std::array<WildTroop, family_size>, family_count> families{};

    static void fields(auto& self, auto&& field) {
        field("limits", self.limits);
        field("families", self.families);
    }
};

/// `base` + a roll of 1 to `extra`.
struct Dice {
    int base = 0;
    int extra = 1;

    static void fields(auto& self, auto&& field) {
        field("base", self.base);
        field("extra", self.extra);
    }
};

/// A chest holds the first thing whose limit its roll is under.
struct ChestLimits {
    int gold = 0;
    int commission = 0;
    int spell_power = 0;
    int max_spells = 0;
    int spells = 0;

    static void fields(auto& self, auto&& field) {
        field("gold", self.gold);
        field("commission", self.commission);
        field("spell_power", self.spell_power);
        field("max_spells", self.max_spells);
        field("spells", self.spells);
    }
};

struct ChestTable {
    ChestLimits limits;
    Dice gold;  ///< In hundreds.
    Dice commission;
    int max_spells = 0;

    static void fields(auto& self, auto&& field) {
        field("limits", self.limits);
        field("gold", self.gold);
        field("commission", self.commission);
        field("max_spells", self.max_spells);
    }
};

struct DwellingTable {
    FixedVector<Troop, dwellings_per_continent> fixed;
    Troop first{};  ///< The rest are drawn from `first` to `last`.
    Troop last{};

    static void fields(auto& self, auto&& field) {
        field("fixed", self.fixed);
        field("first", self.first);
        field("last", self.last);
    }
};

struct Tables {
    TroopTable troops;
    SpellTable spells;
    RowsBy<HeroClass, ClassFacts> classes;
    std::array<Villain, villain_count> villains;
    RealmTable realm;
    FoeTable foes;
    std::array<ChestTable, continent_count> chests;
    std::array<DwellingTable, continent_count> dwellings;

    static void fields(auto& self, auto&& field) {
        field("troops", self.troops);
        field("spells", self.spells);
        field("classes", self.classes);
        field("villains", self.villains);
        field("realm", self.realm);
        field("foes", self.foes);
        field("chests", self.chests);
        field("dwellings", self.dwellings);
    }
};

/// What is wrong with a row, and where in it, so that its reader can name the line.
struct RowFault {
    std::string cause;
    std::string_view key;
    std::vector<int> indices;  ///< Into that key's list, and into any list within it.
};

/// Why the rules cannot work with a row whose numbers are each in range.
std::optional<RowFault> fault_in(const Stack& stack);
std::optional<RowFault> fault_in(const Rank& rank);
std::optional<RowFault> fault_in(const ClassFacts& facts);
std::optional<RowFault> fault_in(const Villain& villain);
std::optional<RowFault> fault_in(const DifficultyFacts& facts);
std::optional<RowFault> fault_in(const HomeTroop& offer);
std::optional<RowFault> fault_in(const RealmTable& realm);
std::optional<RowFault> fault_in(const WildTroop& wild);
std::optional<RowFault> fault_in(const FoeTable& foes);
std::optional<RowFault> fault_in(const Dice& dice);
std::optional<RowFault> fault_in(const DwellingTable& dwellings, const TroopTable& troops);

/// Throws an Error naming the first fault.
void verify(const Tables& tables);

}  // namespace regalia::bounty::adventure
