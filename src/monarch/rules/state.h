#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "core/random.h"
#include "monarch/rules/board.h"
#include "monarch/rules/kingdom.h"
#include "monarch/rules/roster.h"

namespace regalia::monarch {

inline constexpr int ticks_per_day = 2;
inline constexpr int stage_days = 3'000;
inline constexpr int max_carried_days = 1'000'000;

/// How the stage ended for the player, as things stood at that moment.
struct Ending {
    bool won = false;
    int days_left = 0;
    int land = 0;  ///< The player's bases and territory.
    int usable_land = 0;
    std::int64_t own_losses = 0;
    std::int64_t rival_losses = 0;

    static void fields(auto& self, auto&& field) {
        field("won", self.won);
        field("days_left", self.days_left);
        field("land", self.land);
        field("usable_land", self.usable_land);
        field("own_losses", self.own_losses);
        field("rival_losses", self.rival_losses);
    }
};

/// A whole game of Monarch. A copy plays on exactly as the original would.
struct State {
    std::int64_t tick = 0;
    int day_limit = stage_days;
    Random random;
    Board board;
    Roster units;
    std::array<Kingdom, kingdom_count> kingdoms;
    Side partner = player_side;  ///< The player's ally; the player's own side means no alliances.
    int swept_tile = 0;          ///< The number of the tile that the sweep visited last.
    int acted_slot = 0;          ///< The slot that the rotation came to last.
    int plans_left = 0;          ///< Planning turns still to be had in this tick.
    std::optional<Ending> ending;

    Kingdom& kingdom(Side side) { return kingdoms[index_of(side)]; }
    const Kingdom& kingdom(Side side) const { return kingdoms[index_of(side)]; }

    std::int64_t days_used() const { return tick / ticks_per_day; }
    int days_left() const {
        return static_cast<int>(std::max<std::int64_t>(day_limit - days_used(), 0));
    }

    bool has_fallen(Side side) const { return side != Side::monsters && kingdom(side).fallen; }

    /// A side's ally, or the side itself if it has none.
    Side ally_of(Side side) const {
        // Exclusive or pairs the player, who is 0, with the partner, and the other two as well.
        return side == Side::monsters ? side
                                      : static_cast<Side>(index_of(side) ^ index_of(partner));
    }

    bool are_allies(Side one, Side other) const { return one != other && ally_of(one) == other; }
    bool are_enemies(Side one, Side other) const { return one != other && ally_of(one) != other; }

    /// Whether `unit` would strike `other`. A fallen kingdom's units are spared as they change
    /// sides.
    bool would_fight(const Unit& unit, const Unit& other) const {
        return are_enemies(unit.side, other.side) && !has_fallen(other.side);
    }

    /// A quick test that lets most units skip looking at their neighbours one by one.
    bool may_have_enemy_beside(Side side, Tile tile) const {
        return (units.sides_beside(tile) & ~(bit_of(side) | bit_of(ally_of(side)))) != 0;
    }

    /// Whether a tile is a base, territory or castle (as `terrain` says) of an enemy of `side`.
    bool is_enemy(Terrain terrain, Side side, Tile tile) const {
        return board[tile].terrain == terrain && are_enemies(side, board[tile].owner);
    }

    /// A kingdom's leader, or null once it is dead.
    const Unit* leader_of(Side side) const {
        const UnitId id = kingdom(side).leader;
        const bool lives =
            !kingdom(side).fallen && units.has(id) && units[id].leader && units[id].alive();
        return lives ? &units[id] : nullptr;
    }

    bool is_home(const Unit& leader) const { return leader.at == kingdom(leader.side).castle; }

    static void fields(auto& self, auto&& field) {
        field("tick", self.tick);
        field("day_limit", self.day_limit);
        field("random", self.random);
        field("board", self.board);
        field("units", self.units);
        field("kingdoms", self.kingdoms);
        field("partner", self.partner);
        field("swept_tile", self.swept_tile);
        field("acted_slot", self.acted_slot);
        field("ending", self.ending);
    }
};

}  // namespace regalia::monarch
