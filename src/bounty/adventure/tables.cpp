#include "bounty/adventure/tables.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/expect.h"

namespace regalia::bounty::adventure {
namespace {

/// The key of the first figure in which a rank falls short of another.
std::optional<std::string_view> figure_below(const Rank& rank, const Rank& other) {
    if (rank.villains < other.villains) return "villains";
    if (rank.leadership < other.leadership) return "leadership";
    if (rank.max_spells < other.max_spells) return "max_spells";
    if (rank.spell_power < other.spell_power) return "spell_power";
    if (rank.commission < other.commission) return "commission";
    return std::nullopt;
}

/// The first entry of a list whose troop an earlier one has.
std::optional<int> repeated_troop(const auto& list) {
    std::array<int, troop_count> listed{};
    for (int index = 0; index < std::ssize(list); ++index) {
        if (++listed[index_of(list[index].troop)] > 1) return index;
    }
    return std::nullopt;
}

void refuse_row(const std::optional<RowFault>& fault) {
    if (!fault) return;
    std::string place(fault->key);
    for (const int index : fault->indices) place += fmt::format("[{}]", index);
    throw Error(fmt::format("{}: {}", place, fault->cause));
}

template <class T>
void verify_entry(std::string_view key, const T& value) {
    if constexpr (std::same_as<T, TroopTable> || std::same_as<T, SpellTable>) {
        blaming(key, [&] { bounty::verify(value); });
    } else if constexpr (std::same_as<T, int>) {
        const int number = value;
        expect_within(key, number, 0, max_table_number);
    } else if constexpr (Text<T>) {
        expect_within(fmt::format("the bytes of {}", key), std::ssize(value), 1,
                      max_table_text_bytes);
    } else if constexpr (HasFields<T>) {
        blaming(key, [&] {
            T::fields(value,
                      [](const char* name, const auto& field) { verify_entry(name, field); });
            if constexpr (requires { fault_in(value); }) refuse_row(fault_in(value));
        });
    } else if constexpr (!std::is_enum_v<T>) {
        for (std::size_t index = 0; index < value.size(); ++index) {
            verify_entry(fmt::format("{}[{}]", key, index), value[index]);
        }
    }
}

}  // namespace

std::optional<RowFault> fault_in(const Stack& stack) {
    if (stack.count == 0) return RowFault{"a stack needs a count of 1 or more", "count"};
    return std::nullopt;
}

std::optional<RowFault> fault_in(const Rank& rank) {
    if (rank.villains > villain_count) {
        return RowFault{"asks for more villains than there are", "villains"};
    }
    if (rank.spell_power > max_spell_power) {
        return RowFault{fmt::format("must be at most {}", max_spell_power), "spell_power"};
    }
    if (rank.instant_factor == 0) return RowFault{"must be 1 or more", "instant_factor"};
    return std::nullopt;
}

std::optional<RowFault> fault_in(const ClassFacts& facts) {
    if (facts.army.empty()) return RowFault{"needs a stack", "army"};
    if (const std::optional<int> slot = repeated_troop(facts.army)) {
        return RowFault{"a hero's army cannot have two stacks of one troop", "army", {*slot}};
    }
    for (int rank = 1; rank < rank_count; ++rank) {
        if (const auto figure = figure_below(facts.ranks[rank], facts.ranks[rank - 1])) {
            return RowFault{
                fmt::format("\"{}\" is below that of the rank before", *figure), "ranks", {rank}};
        }
    }
    return std::nullopt;
}

std::optional<RowFault> fault_in(const Villain& villain) {
    if (villain.continent >= continent_count) return RowFault{"must be from 0 to 3", "continent"};
    if (villain.army.empty()) return RowFault{"needs a stack", "army"};
    return std::nullopt;
}

std::optional<RowFault> fault_in(const DifficultyFacts& facts) {
    if (facts.days == 0 || facts.days % days_per_week != 0) {
        return RowFault{"must make whole weeks of five", "days"};
    }
    return std::nullopt;
}

std::optional<RowFault> fault_in(const HomeTroop& offer) {
    if (offer.rank >= rank_count) return RowFault{"must be from 0 to 3", "rank"};
    return std::nullopt;
}

std::optional<RowFault> fault_in(const RealmTable& realm) {
    if (const std::optional<int> offer = repeated_troop(realm.home_troops)) {
        return RowFault{"the home castle lists a troop twice", "home_troops", {*offer}};
    }
    return std::nullopt;
}

std::optional<RowFault> fault_in(const WildTroop& wild) {
    if (std::ranges::min(wild.counts) == 0) return RowFault{"each must be 1 or more", "counts"};
    return std::nullopt;
}

// Together these let a foe's rolls always find three different troops.
std::optional<RowFault> fault_in(const FoeTable& foes) {
    for (int continent = 0; continent < continent_count; ++continent) {
        const auto& limits = foes.limits[continent];
        if (limits.front() == 0 || !std::ranges::is_sorted(limits)) {
            return RowFault{"must rise from 1 or more", "limits", {continent}};
        }
    }
    std::array<int, troop_count> listed{};
    for (int family = 0; family < family_count; ++family) {
        for (int member = 0; member < family_size; ++member) {
            if (++listed[index_of(foes.families[family][member].troop)] > 1) {
                return RowFault{"the families list a troop twice", "families", {family, member}};
            }
        }
    }
    return std::nullopt;
}

std::optional<RowFault> fault_in(const Dice& dice) {
    if (dice.extra == 0) return RowFault{"must be 1 or more", "extra"};
    return std::nullopt;
}

std::optional<RowFault> fault_in(const DwellingTable& dwellings, const TroopTable& troops) {
    for (int index = 0; index < std::ssize(dwellings.fixed); ++index) {
        if (troops[dwellings.fixed[index]].home == Home::castle) {
            return RowFault{"a castle's troop cannot have a dwelling", "fixed", {index}};
        }
    }
    for (int id = index_of(dwellings.first); id <= index_of(dwellings.last); ++id) {
        if (troops.rows[id].home != Home::castle) return std::nullopt;
    }
    return RowFault{"no troop from first to last has a dwelling", "first"};
}

void verify(const Tables& tables) {
    verify_entry("tables", tables);
    for (const DwellingTable& dwellings : tables.dwellings) {
        blaming("tables: dwellings", [&] { refuse_row(fault_in(dwellings, tables.troops)); });
    }
}

}  // namespace regalia::bounty::adventure
