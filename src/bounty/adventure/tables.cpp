#include "bounty/adventure/tables.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/expect.h"

namespace regalia::bounty::adventure {
namespace {

bool is_below(const Rank& rank, const Rank& other) {
    return rank.villains < other.villains || rank.leadership < other.leadership ||
           rank.max_spells < other.max_spells || rank.spell_power < other.spell_power ||
           rank.commission < other.commission;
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
            if constexpr (requires { fault_in(value); }) {
                if (const Refusal fault = fault_in(value)) throw Error(std::string(*fault));
            }
        });
    } else if constexpr (!std::is_enum_v<T>) {
        for (std::size_t index = 0; index < value.size(); ++index) {
            verify_entry(fmt::format("{}[{}]", key, index), value[index]);
        }
    }
}

}  // namespace

Refusal fault_in(const Stack& stack) {
    if (stack.count == 0) return "a stack needs a count of 1 or more";
    return std::nullopt;
}

Refusal fault_in(const Rank& rank) {
    if (rank.villains > villain_count) return "asks for more villains than there are";
    if (rank.instant_factor == 0) return "instant_factor must be 1 or more";
    return std::nullopt;
}

Refusal fault_in(const ClassFacts& facts) {
    if (facts.army.empty()) return "needs an army";
    for (const Stack& stack : facts.army) {
        if (std::ranges::count(facts.army, stack.troop, &Stack::troop) > 1) {
            return "a hero's army cannot have two stacks of one troop";
        }
    }
    for (int rank = 1; rank < rank_count; ++rank) {
        if (is_below(facts.ranks[rank], facts.ranks[rank - 1])) {
            return "no figure of a rank may be below that of the rank before";
        }
    }
    return std::nullopt;
}

Refusal fault_in(const Villain& villain) {
    if (villain.continent >= continent_count) return "the continent must be from 0 to 3";
    if (villain.army.empty()) return "needs an army";
    return std::nullopt;
}

Refusal fault_in(const DifficultyFacts& facts) {
    if (facts.days == 0 || facts.days % days_per_week != 0) {
        return "the days must make whole weeks of five";
    }
    return std::nullopt;
}

Refusal fault_in(const HomeTroop& offer) {
    if (offer.rank >= rank_count) return "the rank must be from 0 to 3";
    return std::nullopt;
}

Refusal fault_in(const WildTroop& wild) {
    if (std::ranges::min(wild.counts) == 0) return "each count must be 1 or more";
    return std::nullopt;
}

// Together these let a foe's rolls always find three different troops.
Refusal fault_in(const FoeTable& foes) {
    for (const auto& limits : foes.limits) {
        if (limits.front() == 0 || !std::ranges::is_sorted(limits)) {
            return "each continent's limits must rise from 1 or more";
        }
    }
    std::array<int, troop_count> listed{};
    for (const auto& family : foes.families) {
        for (const WildTroop& wild : family) {
            if (++listed[index_of(wild.troop)] > 1) return "the families list a troop twice";
        }
    }
    return std::nullopt;
}

Refusal fault_in(const Dice& dice) {
    if (dice.extra == 0) return "extra must be 1 or more";
    return std::nullopt;
}

Refusal fault_in(const DwellingTable& dwellings, const TroopTable& troops) {
    for (const Troop troop : dwellings.fixed) {
        if (troops[troop].home == Home::castle) return "a castle's troop cannot have a dwelling";
    }
    for (int id = index_of(dwellings.first); id <= index_of(dwellings.last); ++id) {
        if (troops.rows[id].home != Home::castle) return std::nullopt;
    }
    return "no troop from first to last has a dwelling";
}

void verify(const Tables& tables) {
    verify_entry("tables", tables);
    for (const DwellingTable& dwellings : tables.dwellings) {
        const Refusal fault = fault_in(dwellings, tables.troops);
        if (fault) throw Error(fmt::format("tables: dwellings: {}", *fault));
    }
}

}  // namespace regalia::bounty::adventure
