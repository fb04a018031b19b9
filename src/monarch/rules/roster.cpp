#include "monarch/rules/roster.h"

#include <fmt/core.h>

#include "core/error.h"

namespace regalia::monarch {

Roster::Stored Roster::stored() const {
    Stored units;
    units.reserve(size());
    for (const Unit& unit : *this) units.push_back(unit);
    return units;
}

Roster Roster::from_stored(const Stored& units) {
    Roster roster;
    for (const Unit& unit : units) {
        const auto require = [&](bool holds, std::string_view fault) {
            if (!holds) throw Error(fmt::format("unit {} {}", index_of(unit.id), fault));
        };
        require(index_of(unit.id) < slot_count, "is past the last slot");
        require(!roster.has(unit.id), "appears twice");
        require(on_map(unit.at), "is off the map");
        require(roster.at(unit.at) == nullptr, "shares its tile with another");
        roster.used_ |= slot_bit(unit.id);
        roster[unit.id] = unit;
        roster.enter(unit);
    }
    return roster;
}

Unit& Roster::add(Side side, Tile tile, int strength) {
    assert(!full() && at(tile) == nullptr);
    const auto id = static_cast<UnitId>(std::countr_one(used_));
    used_ |= slot_bit(id);
    Unit& unit = (*this)[id];
    unit = {.id = id, .side = side, .at = tile, .strength = strength, .job = {.target = tile}};
    enter(unit);
    return unit;
}

void Roster::remove(const Unit& unit) {
    used_ &= ~slot_bit(unit.id);
    leave(unit);
}

void Roster::move(Unit& unit, Tile tile) {
    assert(at(tile) == nullptr);
    leave(unit);
    unit.at = tile;
    enter(unit);
}

void Roster::change_side(Unit& unit, Side side) {
    unit.side = side;
    enter(unit);
}

bool Roster::index_is_true() const {
    const Roster recount = from_stored(stored());
    return recount.ids_ == ids_ && recount.sides_ == sides_;
}

void Roster::enter(const Unit& unit) {
    ids_[unit.at] = unit.id;
    sides_[unit.at] = bit_of(unit.side);
}

void Roster::leave(const Unit& unit) {
    ids_[unit.at] = UnitId{};
    sides_[unit.at] = 0;
}

}  // namespace regalia::monarch
