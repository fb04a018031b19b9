#pragma once

#include <bitset>
#include <vector>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The player's chosen units. It follows them through merges, and drops them when they die.
class Selection {
public:
    bool empty() const { return ids_.none(); }
    bool has(const Unit& unit) const { return ids_.test(index_of(unit.id)); }

    void clear() { ids_.reset(); }
    void add(const Unit& unit) { ids_.set(index_of(unit.id)); }
    void toggle(const Unit& unit) { ids_.flip(index_of(unit.id)); }
    void follow(const State& state, const Event& event);

    /// Strongest first.
    std::vector<const Unit*> units(const State& state) const;

private:
    std::bitset<slot_count> ids_;
};

inline bool is_players(const Unit& unit) {
    return unit.side == player_side && unit.alive();
}

/// Whether a unit is standing by, or is on auto with nothing to do.
bool is_idle(const Unit& unit);

}  // namespace regalia::monarch
