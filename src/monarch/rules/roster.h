#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "monarch/rules/unit.h"

namespace regalia::monarch {

/// The 64 unit slots that all sides share, and who stands on each tile.
class Roster {
public:
    using Stored = std::vector<Unit>;

    /// Visits the slots that were in use when the loop began, lowest first.
    template <class Slot>
    struct Iterator {
        Slot* slots;
        std::uint64_t remaining;

        Slot& operator*() const { return slots[std::countr_zero(remaining)]; }
        void operator++() { remaining &= remaining - 1; }
        bool operator==(const Iterator&) const = default;
    };

    Stored stored() const;
    static Roster from_stored(const Stored& units);

    Iterator<Unit> begin() { return {slots_.data(), used_}; }
    Iterator<Unit> end() { return {slots_.data(), 0}; }
    Iterator<const Unit> begin() const { return {slots_.data(), used_}; }
    Iterator<const Unit> end() const { return {slots_.data(), 0}; }

    int size() const { return std::popcount(used_); }
    bool full() const { return ~used_ == 0; }

    /// How many free slots follow one another from this one, going round past the last.
    int free_slots_from(int slot) const { return std::countr_zero(std::rotr(used_, slot)); }

    bool has(UnitId id) const { return index_of(id) < slot_count && (used_ & slot_bit(id)) != 0; }
    Unit& operator[](UnitId id) { return slots_[index_of(id)]; }
    const Unit& operator[](UnitId id) const { return slots_[index_of(id)]; }

    /// The unit or body on a tile, or null.
    Unit* at(Tile tile) { return sides_[tile] == 0 ? nullptr : &(*this)[ids_[tile]]; }
    const Unit* at(Tile tile) const { return sides_[tile] == 0 ? nullptr : &(*this)[ids_[tile]]; }

    /// The sides that have a unit or body directly north, south, east or west of a tile.
    SideBits sides_beside(Tile tile) const {
        return sides_[tile + Direction::west] | sides_[tile + Direction::east] |
               sides_[tile + Direction::north] | sides_[tile + Direction::south];
    }

    /// Puts a new unit on a free tile, in the lowest free slot. The roster must not be full.
    Unit& add(Side side, Tile tile, int strength);
    void remove(const Unit& unit);
    void move(Unit& unit, Tile tile);
    void change_side(Unit& unit, Side side);

    /// Whether the index of tiles agrees with a recount.
    bool index_is_true() const;

private:
    static std::uint64_t slot_bit(UnitId id) { return std::uint64_t{1} << index_of(id); }
    void enter(const Unit& unit);
    void leave(const Unit& unit);

    std::uint64_t used_ = 0;
    std::array<Unit, slot_count> slots_;
    Grid<UnitId> ids_;
    Grid<SideBits> sides_;
};

}  // namespace regalia::monarch
