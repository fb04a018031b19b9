#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "bounty/adventure/game.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/setup.h"
#include "bounty/adventure/sight.h"
#include "tests/support/sample_world.h"

namespace regalia::bounty::adventure {

inline std::ostream& operator<<(std::ostream& out, Tile tile) {
    return out << '(' << tile.x << ", " << tile.y << ')';
}

SharedContent content_of(const test::SampleWorld& world);

/// The sample world as it comes, with the shipped tables.
const SharedContent& lawns();

/// A game on the lawns with no foes about, for a test to arrange. Commands go through `check`.
class Scene : public testing::Test {
protected:
    Scene() { begin({}); }

    void begin(const adventure::Setup& setup);

    /// Gives a command that must be accepted. `events` holds what came of it.
    void play(const Command& command);
    void play(Action action) { play({.action = action}); }
    void walk(Direction direction, int steps = 1);
    void cast(Spell spell, int target = 0, Direction direction = {});
    void run(int ticks);

    /// Why a command is refused, or "accepted".
    std::string verdict(const Command& command) const;
    std::string verdict(Action action) const { return verdict({.action = action}); }

    void put(Tile tile, int continent = 0);
    void put_aboard(Tile tile);
    void visit_home();
    void visit_town(int id);
    void visit_castle(int id);
    void add_foe(Tile tile, const Army& army = {{Troop::peasants, 10}});

    /// Puts a site on the one chest site that tests use, and steps at it from the south.
    void step_at(Site site, int continent = 0);

    int castle_of_villain(int villain) const;
    void fight_out();

    /// Takes a castle with an army that cannot lose.
    void storm(int castle);

    /// The last command's one event of a type.
    template <class Type>
    const Type& event() const {
        if (count<Type>() != 1) {
            throw std::logic_error("not exactly one " + std::string(Type::type));
        }
        return std::get<Type>(*std::ranges::find_if(events, is<Type>));
    }

    template <class Type>
    std::ptrdiff_t count() const {
        return std::ranges::count_if(events, is<Type>);
    }

    State state;
    Hero& hero = state.hero;
    std::vector<Event> events;

private:
    template <class Type>
    static bool is(const Event& event) {
        return std::holds_alternative<Type>(event);
    }
};

}  // namespace regalia::bounty::adventure
