#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace regalia::bounty {

/// The combat spells come first.
enum class Spell : std::uint8_t {
    clone,
    teleport,
    fireball,
    lightning,
    freeze,
    resurrect,
    turn_undead,
    bridge,
    time_stop,
    find_villain,
    castle_gate,
    town_gate,
    instant_army,
    raise_control,
};

constexpr auto names_of(Spell /*unused*/) {
    return name_list("clone", "teleport", "fireball", "lightning", "freeze", "resurrect",
                     "turn_undead", "bridge", "time_stop", "find_villain", "castle_gate",
                     "town_gate", "instant_army", "raise_control");
}

inline constexpr int spell_count = names<Spell>.size();
inline constexpr int combat_spell_count = 7;
inline constexpr int max_spell_power = 10'000;
inline constexpr int max_spell_strength = 1000;
inline constexpr int max_charges = 1'000'000;  ///< Of one spell.

constexpr bool is_combat_spell(Spell spell) {
    return index_of(spell) < combat_spell_count;
}

struct SpellFacts {
    int price = 0;
    /// What a point of spell power gives: hit points, damage, creatures, steps or leadership.
    /// For Bridge, the tiles built at any power.
    int strength = 0;

    static void fields(auto& self, auto&& field) {
        field("price", self.price);
        field("strength", self.strength);
    }
};

struct SpellTable {
    std::array<SpellFacts, spell_count> rows{};

    const SpellFacts& operator[](Spell spell) const { return rows[index_of(spell)]; }

    static void fields(auto& self, auto&& field) { field("rows", self.rows); }
};

/// The charges that a hero holds of each spell.
struct SpellBook {
    std::array<int, spell_count> charges{};

    int operator[](Spell spell) const { return charges[index_of(spell)]; }
    int& operator[](Spell spell) { return charges[index_of(spell)]; }
    int total() const;

    bool operator==(const SpellBook&) const = default;
    static void fields(auto& self, auto&& field) { field("charges", self.charges); }
};

/// These throw an Error if a number is outside what the rules can work with.
void verify(const SpellTable& spells);
void verify(const SpellBook& book);

}  // namespace regalia::bounty
