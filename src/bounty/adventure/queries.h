#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bounty/adventure/events.h"
#include "bounty/army/morale.h"

// The arithmetic that screens show. See also sight.h, travel.h and real_time.h.

namespace regalia::bounty::adventure {

// recruiting.cpp

struct Offer {
    Troop troop{};
    int price = 0;             ///< Of one.
    std::optional<int> stock;  ///< The home castle never runs out.
    int rank = 0;              ///< The lowest that may buy.
    int can_lead = 0;          ///< How many more leadership allows.
    int most = 0;              ///< That can be recruited now, all limits counted.
};

/// What the home castle or dwelling being visited sells, whether or not the hero can have it.
std::vector<Offer> offers(const State& state);
std::int64_t price_of(const State& state, Stack stack);

struct StackStatus {
    Stack stack;
    Morale morale = Morale::normal;
    bool out_of_control = false;  ///< Then its morale does not count.
    int most_controlled = 0;
    std::int64_t hit_points = 0;
    std::int64_t weekly_cost = 0;  ///< Also the price of leaving it in a garrison.
};

std::vector<StackStatus> army_status(const State& state);

/// How the stack of that troop would stand if these joined the army.
StackStatus status_after_joining(const State& state, Stack joiners);

// end_of_week.cpp

/// The accounts if the week ended now.
Budget next_budget(const State& state);

/// The army's wages and the boat's rent, whether or not they can be met.
std::int64_t weekly_cost(const State& state);

// calendar.cpp

/// Both count from 1.
int week_of(const State& state);
int day_of_week(const State& state);

/// The days that `end_week` or `sail` would spend.
int days_to_week_end(const State& state);

// promotion.cpp

const Rank& rank_of(const State& state);

/// Still to be caught for the next rank: 0 if an audience would grant it, empty at the highest.
std::optional<int> villains_needed(const State& state);

// contracts.cpp

int villains_caught(const State& state);

/// The villain that `take_contract` would give.
std::optional<int> next_contract(const State& state);

/// A villain's castle, if Find Villain has shown it.
std::optional<int> located_castle(const State& state, int villain);

// towns.cpp

int boat_rent(const State& state);

/// How many more charges may be bought.
int room_for_spells(const State& state);

RoughSize rough_size(int count);
RoughArmy rough_sizes(const Army& army);

/// What a town would say of its castle today. `ask_report` also puts it in the journal.
Report report_of(const State& state, int town);

// magic.cpp

/// Where the gate spells may go, in the order to list them.
std::vector<int> town_gate_list(const State& state);
std::vector<int> castle_gate_list(const State& state);

/// The free steps, creatures or leadership that an adventure spell would give; else 0.
int spell_yield(const State& state, Spell spell);

/// Whether casting would spend a charge for nothing, for want of spell power.
bool would_fizzle(const State& state, Spell spell);

/// The tiles that Bridge would span.
std::vector<Tile> bridge_span(const State& state, Direction direction);

// scepter.cpp

/// The days that a search costs if it fails.
int search_days(const State& state);

struct ScorePart {
    std::int64_t count = 0;
    std::int64_t points = 0;

    static void fields(auto& self, auto&& field) {
        field("count", self.count);
        field("points", self.points);
    }
};

struct Score {
    ScorePart villains;
    ScorePart artifacts;
    ScorePart castles;
    ScorePart followers_killed;  ///< Its points are negative.
    int percent = 0;             ///< The difficulty's factor.
    std::int64_t total = 0;

    static void fields(auto& self, auto&& field) {
        field("villains", self.villains);
        field("artifacts", self.artifacts);
        field("castles", self.castles);
        field("followers_killed", self.followers_killed);
        field("percent", self.percent);
        field("total", self.total);
    }
};

Score score_of(const State& state);

}  // namespace regalia::bounty::adventure
