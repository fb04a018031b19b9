#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "bounty/army/army.h"
#include "bounty/army/artifact.h"
#include "bounty/army/spell.h"
#include "bounty/battle/field.h"
#include "core/random.h"

namespace regalia::bounty::battle {

enum class Side : std::uint8_t { hero, enemy };

constexpr auto names_of(Side /*unused*/) {
    return name_list("hero", "enemy");
}

/// The hero's five slots, then the enemy's.
enum class UnitId : std::uint8_t {};
using Units = BitSet<UnitId, std::uint16_t>;

inline constexpr int unit_count = 2 * army_slots;
inline constexpr Units all_units = Units::from_bits((1U << unit_count) - 1);

constexpr UnitId unit_in(Side side, int slot) {
    return static_cast<UnitId>(index_of(side) * army_slots + slot);
}

constexpr Side side_of(UnitId unit) {
    return index_of(unit) < army_slots ? Side::hero : Side::enemy;
}

constexpr int slot_of(UnitId unit) {
    return index_of(unit) % army_slots;
}

constexpr Side opponent_of(Side side) {
    return side == Side::hero ? Side::enemy : Side::hero;
}

constexpr Units units_of(Side side) {
    return Units::from_bits(((1U << army_slots) - 1) << (index_of(side) * army_slots));
}

/// A stack on the field. A destroyed one keeps its slot and its last cell.
struct Unit {
    int count = 0;
    int initial_count = 0;    ///< 0 in a slot that was never filled.
    std::int16_t injury = 0;  ///< Damage carried by the top creature.
    Troop troop = Troop::peasants;
    Cell cell{};
    std::uint8_t moves = 0;  ///< Left this turn.
    std::uint8_t shots = 0;
    Figures figures;

    static void fields(auto& self, auto&& field) {
        field("count", self.count);
        field("initial_count", self.initial_count);
        field("injury", self.injury);
        field("troop", self.troop);
        field("cell", self.cell);
        field("moves", self.moves);
        field("shots", self.shots);
        field("figures", self.figures);
    }
};

/// What the hero brings to a battle besides an army.
struct Commander {
    int leadership = 0;
    int spell_power = 0;
    bool knows_magic = true;
    SpellBook spells;
    Artifacts artifacts;

    static void fields(auto& self, auto&& field) {
        field("leadership", self.leadership);
        field("spell_power", self.spell_power);
        field("knows_magic", self.knows_magic);
        field("spells", self.spells);
        field("artifacts", self.artifacts);
    }
};

/// All but `victory` are defeats.
enum class Ending : std::uint8_t { victory, wiped_out, gave_up, stalemate };

constexpr auto names_of(Ending /*unused*/) {
    return name_list("victory", "wiped_out", "gave_up", "stalemate");
}

/// How long the battle has played itself without wearing either side down; see stalemate.h.
struct Progress {
    std::array<std::int64_t, 2> lowest_health{};  ///< By side.
    int idle_rounds = 0;

    static void fields(auto& self, auto&& field) {
        field("lowest_health", self.lowest_health);
        field("idle_rounds", self.idle_rounds);
    }
};

/// A whole battle. Between commands it has ended, or `acting` is a stack that obeys the hero.
struct Battle {
    Random random;
    std::array<Unit, unit_count> units{};
    Commander hero;
    std::array<std::int16_t, combat_spell_count> spell_strengths{};
    bool siege = false;
    bool troop_cast = false;
    Cells obstacles;  ///< In a siege, the walls too.

    // These three repeat what `units` says, and `verify` checks that they do.
    Units living;
    Units regenerating;
    Cells occupied;

    Units out_of_control;
    Units frozen;
    Units retaliated;
    Units acted;  ///< This and the next two are about the present side's turn.
    Units waited;
    Units flown;
    UnitId acting{};
    bool has_cast = false;  ///< This round.

    std::int64_t round = 1;
    std::int64_t steps = 0;  ///< Steps, flights, attacks, shots, spells, waits and passes.
    std::int64_t followers_killed = 0;
    std::int64_t spoils = 0;  ///< What victory pays.
    Progress progress;
    std::optional<Ending> ending;

    Unit& operator[](UnitId unit) { return units[index_of(unit)]; }
    const Unit& operator[](UnitId unit) const { return units[index_of(unit)]; }

    bool won() const { return ending == Ending::victory; }
    Units living_of(Side side) const { return living & units_of(side); }
    Cells free_cells() const { return all_cells - obstacles - occupied; }

    /// The living stack on a cell.
    std::optional<UnitId> unit_at(Cell cell) const {
        for (const UnitId unit : living) {
            if ((*this)[unit].cell == cell) return unit;
        }
        return std::nullopt;
    }

    /// The living stacks that a stack may attack. One out of control is at war with all.
    Units hostile_to(UnitId unit) const {
        if (out_of_control.has(unit)) return living - Units{unit};
        return living & (units_of(opponent_of(side_of(unit))) | out_of_control);
    }

    /// Those of them next to it.
    Units hostile_beside(UnitId unit) const {
        const Cells around = neighbours((*this)[unit].cell) & occupied;
        if (around.empty()) return {};
        unsigned beside = 0;
        for (const UnitId other : hostile_to(unit)) {
            beside |= (around.has((*this)[other].cell) ? 1U : 0U) << index_of(other);
        }
        return Units::from_bits(beside);
    }

    static void fields(auto& self, auto&& field) {
        field("random", self.random);
        field("units", self.units);
        field("hero", self.hero);
        field("spell_strengths", self.spell_strengths);
        field("siege", self.siege);
        field("troop_cast", self.troop_cast);
        field("obstacles", self.obstacles);
        field("living", self.living);
        field("regenerating", self.regenerating);
        field("occupied", self.occupied);
        field("out_of_control", self.out_of_control);
        field("frozen", self.frozen);
        field("retaliated", self.retaliated);
        field("acted", self.acted);
        field("waited", self.waited);
        field("flown", self.flown);
        field("acting", self.acting);
        field("has_cast", self.has_cast);
        field("round", self.round);
        field("steps", self.steps);
        field("followers_killed", self.followers_killed);
        field("spoils", self.spoils);
        field("progress", self.progress);
        field("ending", self.ending);
    }
};

}  // namespace regalia::bounty::battle
