#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "bounty/battle/battle.h"
#include "bounty/formats/spell_file.h"
#include "bounty/formats/troop_file.h"

// For setting up a battle and giving it orders in a few words.

namespace regalia::bounty::battle {

using enum Troop;

struct Placed {
    Troop troop{};
    int count = 0;
    int x = -1;  ///< Negative for the slot's own cell.
    int y = 0;
};

constexpr UnitId ours(int slot = 0) {
    return unit_in(Side::hero, slot);
}

constexpr UnitId theirs(int slot = 0) {
    return unit_in(Side::enemy, slot);
}

/// An open field, leadership for anything, and nine charges of every spell at power 1.
inline Setup setup_of(std::initializer_list<Placed> army, std::initializer_list<Placed> enemy) {
    Setup setup{.hero = {.leadership = max_leadership, .spell_power = 1}, .obstacles = Cells()};
    setup.hero.spells.charges.fill(9);
    for (const Side side : {Side::hero, Side::enemy}) {
        Army& stacks = side == Side::hero ? setup.army : setup.enemy;
        for (const Placed& stack : side == Side::hero ? army : enemy) {
            const UnitId id = unit_in(side, static_cast<int>(stacks.size()));
            if (stack.x >= 0) setup.cells[index_of(id)] = cell_at(stack.x, stack.y);
            stacks.push_back({stack.troop, stack.count});
        }
    }
    return setup;
}

class Scene {
public:
    explicit Scene(const Setup& setup)
        : battle(new_battle(setup, shipped_troops(), shipped_spells(), Events(events))) {}
    Scene(std::initializer_list<Placed> army, std::initializer_list<Placed> enemy)
        : Scene(setup_of(army, enemy)) {}

    /// Leaves only this command's events in `events`.
    void order(const Command& command) {
        if (const Refusal refusal = check(battle, command)) {
            throw std::logic_error(std::string(*refusal));
        }
        events.clear();
        apply(battle, command, Events(events));
        verify(battle);
    }

    void walk(int x, int y) { order({Action::walk, cell_at(x, y)}); }
    void fly(int x, int y) { order({Action::fly, cell_at(x, y)}); }
    void attack(UnitId target = theirs()) { order({Action::attack, battle[target].cell}); }
    void shoot(UnitId target = theirs()) { order({Action::shoot, battle[target].cell}); }
    void cast(Spell spell, UnitId target) { order({Action::cast, battle[target].cell, spell}); }
    void wait() { order({Action::wait}); }
    void pass() { order({Action::pass}); }

    /// Empty if the command would be accepted.
    std::string_view refusal(Action action, int x, int y, Spell spell = {}) const {
        return check(battle, {action, cell_at(x, y), spell}).value_or("");
    }

    std::vector<Event> all(EventKind kind) const {
        std::vector<Event> found = events;
        std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
        return found;
    }

    Event first(EventKind kind) const { return all(kind).at(0); }
    Unit& operator[](UnitId unit) { return battle[unit]; }

    std::vector<Event> events;
    Battle battle;
};

/// Every value that `observe` gives in the battles of seeds 1 to 300.
inline std::set<std::int64_t> over_seeds(Setup setup, const auto& observe) {
    std::set<std::int64_t> seen;
    for (setup.seed = 1; setup.seed <= 300; ++setup.seed) {
        Scene scene(setup);
        seen.insert(observe(scene));
    }
    return seen;
}

}  // namespace regalia::bounty::battle
