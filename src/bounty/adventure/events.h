#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "bounty/adventure/state.h"
#include "bounty/battle/events.h"
#include "core/event_sink.h"

// Each event carries all that a notice of it needs, and tells no secret.

namespace regalia::bounty::adventure {

/// One step. In real time it is reported when it ends.
struct Moved {
    static constexpr std::string_view type = "moved";
    Tile from;
    Tile to;
    Mount mount{};  ///< Afterwards.

    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("mount", self.mount);
    }
};

struct FoeMoved {
    static constexpr std::string_view type = "foe_moved";
    Tile from;
    Tile to;

    static void fields(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
    }
};

/// The hero took off or landed.
struct MountChanged {
    static constexpr std::string_view type = "mount_changed";
    Mount mount{};

    static void fields(auto& self, auto&& field) { field("mount", self.mount); }
};

enum class Passage : std::uint8_t { telecave, voyage, castle_gate, town_gate, defeat };

constexpr auto names_of(Passage /*unused*/) {
    return name_list("telecave", "voyage", "castle_gate", "town_gate", "defeat");
}

struct Transported {
    static constexpr std::string_view type = "transported";
    Passage by{};
    Place to;

    static void fields(auto& self, auto&& field) {
        field("by", self.by);
        field("to", self.to);
    }
};

struct DayEnded {
    static constexpr std::string_view type = "day_ended";
    int days_left = 0;

    static void fields(auto& self, auto&& field) { field("days_left", self.days_left); }
};

struct Wage {
    Stack stack;
    std::int64_t cost = 0;
    bool paid = false;  ///< If not, the stack leaves.

    static void fields(auto& self, auto&& field) {
        field("stack", self.stack);
        field("cost", self.cost);
        field("paid", self.paid);
    }
};

/// A week's accounts, in the order in which they are settled.
struct Budget {
    int gold_before = 0;
    int commission = 0;
    int boat = 0;  ///< The rent paid.
    bool boat_withdrawn = false;
    FixedVector<Wage, army_slots> wages;
    int army = 0;  ///< The wages paid.
    int gold_after = 0;

    static void fields(auto& self, auto&& field) {
        field("gold_before", self.gold_before);
        field("commission", self.commission);
        field("boat", self.boat);
        field("boat_withdrawn", self.boat_withdrawn);
        field("wages", self.wages);
        field("army", self.army);
        field("gold_after", self.gold_after);
    }
};

struct WeekEnded {
    static constexpr std::string_view type = "week_ended";
    int week = 0;  ///< From 1.
    Troop creature{};
    Budget budget;
    int ghosts_turned = 0;                        ///< Into peasants, in the army and the garrisons.
    FixedVector<int, castle_count> castles_lost;  ///< Left empty, and taken by monsters.

    static void fields(auto& self, auto&& field) {
        field("week", self.week);
        field("creature", self.creature);
        field("budget", self.budget);
        field("ghosts_turned", self.ghosts_turned);
        field("castles_lost", self.castles_lost);
    }
};

struct Visited {
    static constexpr std::string_view type = "visited";
    Choice kind{};
    Tile tile;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("tile", self.tile);
    }
};

struct SignRead {
    static constexpr std::string_view type = "sign_read";
    std::string text;

    static void fields(auto& self, auto&& field) { field("text", self.text); }
};

enum class Treasure : std::uint8_t { gold, commission, spell_power, max_spells, spells, nothing };

constexpr auto names_of(Treasure /*unused*/) {
    return name_list("gold", "commission", "spell_power", "max_spells", "spells", "nothing");
}

/// Gold leaves a choice pending; the rest is the hero's already.
struct ChestOpened {
    static constexpr std::string_view type = "chest_opened";
    Treasure treasure{};
    int amount = 0;
    int leadership = 0;  ///< Offered in place of the gold.
    std::optional<Spell> spell;

    static void fields(auto& self, auto&& field) {
        field("treasure", self.treasure);
        field("amount", self.amount);
        field("leadership", self.leadership);
        field("spell", self.spell);
    }
};

/// One of the two is 0.
struct ChestShared {
    static constexpr std::string_view type = "chest_shared";
    int gold = 0;
    int leadership = 0;

    static void fields(auto& self, auto&& field) {
        field("gold", self.gold);
        field("leadership", self.leadership);
    }
};

struct ArtifactFound {
    static constexpr std::string_view type = "artifact_found";
    Artifact artifact{};

    static void fields(auto& self, auto&& field) { field("artifact", self.artifact); }
};

struct NavmapFound {
    static constexpr std::string_view type = "navmap_found";
    int continent = 0;  ///< The one that it charts.

    static void fields(auto& self, auto&& field) { field("continent", self.continent); }
};

struct OrbFound {
    static constexpr std::string_view type = "orb_found";
    int continent = 0;

    static void fields(auto& self, auto&& field) { field("continent", self.continent); }
};

struct FoeMet {
    static constexpr std::string_view type = "foe_met";
    RoughArmy army;

    static void fields(auto& self, auto&& field) { field("army", self.army); }
};

struct JoinersMet {
    static constexpr std::string_view type = "joiners_met";
    Stack stack;
    bool fled = false;  ///< The army had no free slot, so there is no choice.

    static void fields(auto& self, auto&& field) {
        field("stack", self.stack);
        field("fled", self.fled);
    }
};

enum class ArmyChange : std::uint8_t {
    recruited,
    joined,
    summoned,
    dismissed,
    garrisoned,
    withdrawn
};

constexpr auto names_of(ArmyChange /*unused*/) {
    return name_list("recruited", "joined", "summoned", "dismissed", "garrisoned", "withdrawn");
}

struct ArmyChanged {
    static constexpr std::string_view type = "army_changed";
    ArmyChange how{};
    Stack stack;
    int price = 0;

    static void fields(auto& self, auto&& field) {
        field("how", self.how);
        field("stack", self.stack);
        field("price", self.price);
    }
};

enum class Ware : std::uint8_t { boat, spell, siege_weapons, magic };

constexpr auto names_of(Ware /*unused*/) {
    return name_list("boat", "spell", "siege_weapons", "magic");
}

struct Bought {
    static constexpr std::string_view type = "bought";
    Ware ware{};
    int price = 0;
    std::optional<Spell> spell;

    static void fields(auto& self, auto&& field) {
        field("ware", self.ware);
        field("price", self.price);
        field("spell", self.spell);
    }
};

struct BoatCancelled {
    static constexpr std::string_view type = "boat_cancelled";
    Place place;  ///< Where it lay.

    static void fields(auto& self, auto&& field) { field("place", self.place); }
};

struct ContractTaken {
    static constexpr std::string_view type = "contract_taken";
    int villain = 0;

    static void fields(auto& self, auto&& field) { field("villain", self.villain); }
};

struct ReportGiven {
    static constexpr std::string_view type = "report_given";
    int castle = 0;
    Report report;

    static void fields(auto& self, auto&& field) {
        field("castle", self.castle);
        field("report", self.report);
    }
};

struct Promoted {
    static constexpr std::string_view type = "promoted";
    int rank = 0;

    static void fields(auto& self, auto&& field) { field("rank", self.rank); }
};

/// An audience that brought no promotion.
struct AudienceHeld {
    static constexpr std::string_view type = "audience_held";
    std::optional<int> villains_needed;  ///< Empty at the highest rank.

    static void fields(auto& self, auto&& field) { field("villains_needed", self.villains_needed); }
};

/// An adventure spell.
struct SpellCast {
    static constexpr std::string_view type = "spell_cast";
    Spell spell{};
    int amount = 0;  ///< Tiles bridged, or free steps, creatures or leadership gained.

    static void fields(auto& self, auto&& field) {
        field("spell", self.spell);
        field("amount", self.amount);
    }
};

struct VillainLocated {
    static constexpr std::string_view type = "villain_located";
    int villain = 0;
    int castle = 0;

    static void fields(auto& self, auto&& field) {
        field("villain", self.villain);
        field("castle", self.castle);
    }
};

struct BattleBegan {
    static constexpr std::string_view type = "battle_began";
    std::optional<int> castle;  ///< In a siege.
    battle::Battle opening;     ///< The field before the battle's own events.

    static void fields(auto& self, auto&& field) { field("castle", self.castle); }
};

struct BattleEnded {
    static constexpr std::string_view type = "battle_ended";
    bool won = false;
    std::int64_t spoils = 0;
    std::int64_t followers_killed = 0;
    battle::Battle closing;  ///< The field as it was left: the state no longer holds it.

    static void fields(auto& self, auto&& field) {
        field("won", self.won);
        field("spoils", self.spoils);
        field("followers_killed", self.followers_killed);
    }
};

struct CastleTaken {
    static constexpr std::string_view type = "castle_taken";
    int castle = 0;

    static void fields(auto& self, auto&& field) { field("castle", self.castle); }
};

struct VillainCaught {
    static constexpr std::string_view type = "villain_caught";
    int villain = 0;
    int reward = 0;

    static void fields(auto& self, auto&& field) {
        field("villain", self.villain);
        field("reward", self.reward);
    }
};

struct VillainEscaped {
    static constexpr std::string_view type = "villain_escaped";
    int villain = 0;
    std::optional<int> castle_lost;  ///< If he took one of the hero's.

    static void fields(auto& self, auto&& field) {
        field("villain", self.villain);
        field("castle_lost", self.castle_lost);
    }
};

enum class DefeatCause : std::uint8_t { battle, dismissal, desertion };

constexpr auto names_of(DefeatCause /*unused*/) {
    return name_list("battle", "dismissal", "desertion");
}

struct Defeated {
    static constexpr std::string_view type = "defeated";
    DefeatCause cause{};

    static void fields(auto& self, auto&& field) { field("cause", self.cause); }
};

struct Searched {
    static constexpr std::string_view type = "searched";
    bool found = false;
    int days = 0;

    static void fields(auto& self, auto&& field) {
        field("found", self.found);
        field("days", self.days);
    }
};

struct GameEnded {
    static constexpr std::string_view type = "game_ended";
    Outcome outcome{};
    std::int64_t score = 0;

    static void fields(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("score", self.score);
    }
};

using Event =
    std::variant<Moved, FoeMoved, MountChanged, Transported, DayEnded, WeekEnded, Visited, SignRead,
                 ChestOpened, ChestShared, ArtifactFound, NavmapFound, OrbFound, FoeMet, JoinersMet,
                 ArmyChanged, Bought, BoatCancelled, ContractTaken, ReportGiven, Promoted,
                 AudienceHeld, SpellCast, VillainLocated, BattleBegan, battle::Event, BattleEnded,
                 CastleTaken, VillainCaught, VillainEscaped, Defeated, Searched, GameEnded>;

using Events = EventSink<Event>;

}  // namespace regalia::bounty::adventure
