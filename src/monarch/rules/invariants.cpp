#include "monarch/rules/invariants.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "monarch/rules/combat.h"
#include "monarch/rules/movement.h"
#include "monarch/rules/ordered_units.h"
#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

/// For counters that only grow: far past any real game, and far short of overflow.
constexpr std::int64_t max_count = std::int64_t{1} << 50;

void require(bool holds, const char* fault) {
    if (!holds) throw Error(fault);
}

void require_range(const char* name, std::int64_t value, std::int64_t low, std::int64_t high) {
    if (value >= low && value <= high) return;
    throw Error(fmt::format("{} must be from {} to {}, not {}", name, low, high, value));
}

void verify_unit(const State& state, const Unit& unit) {
    require_range("strength", unit.strength, 0, max_strength);
    require_range("actions_dead", unit.actions_dead, 0, unit.alive() ? 0 : actions_as_body - 1);
    require(!unit.alive() || is_walkable(state.board[unit.at].terrain),
            "stands on an impassable tile");
    require(on_map(unit.job.target), "has a target off the map");
    require(!unit.is_monster() || (!unit.leader && unit.route.empty()),
            "is a monster with a crown or a route");
    require(!unit.leader ||
                (state.kingdom(unit.side).leader == unit.id && !state.has_fallen(unit.side)),
            "is not its kingdom's leader");

    const std::vector<Tile> route = route_of(unit);
    require(std::all_of(route.begin() + 1, route.end(), inside_ring),
            "has a route that leaves the map");
}

void verify_castle(const State& state, Side side) {
    const Kingdom& kingdom = state.kingdom(side);
    const Board& board = state.board;
    require(inside_ring(kingdom.castle), "has its castle off the map");
    const TileSet centres = board.all(Terrain::castle) & board.owned_by(side);
    if (kingdom.fallen) return require(centres.empty(), "has fallen, but its castle stands");

    require(centres == TileSet(kingdom.castle), "does not have one castle, where it says");
    for (const Direction direction : all_directions) {
        const Terrain expected = direction == Direction::south ? Terrain::gate : Terrain::wall;
        require(board[kingdom.castle + direction].terrain == expected, "has a gap in its castle");
    }
    require(state.units.has(kingdom.leader) && state.units[kingdom.leader].leader &&
                state.units[kingdom.leader].side == side,
            "has no leader");
}

void verify_kingdom(const State& state, Side side) {
    const Kingdom& kingdom = state.kingdom(side);
    require_range("funds", kingdom.funds, 0, max_funds);
    require_range("tax_rate", kingdom.tax_rate.value_or(0), 0, max_tax_rate);
    require_range("population", kingdom.population, 0, max_national_population);
    require_range("losses", kingdom.losses, 0, max_count);
    require(can_be_default(kingdom.default_order.order), "has an order that cannot be the default");
    require(on_map(kingdom.leader_crossed.value_or(Tile{})), "has a crossing off the map");
    require(kingdom.heir != Side::monsters, "has monsters for an heir");
    verify_castle(state, side);
}

void verify_ending(const Ending& ending) {
    require_range("days_left", ending.days_left, 0, stage_days + max_carried_days);
    require_range("usable_land", ending.usable_land, 0, tile_count);
    require_range("land", ending.land, 0, ending.usable_land);
    require_range("own_losses", ending.own_losses, 0, max_count);
    require_range("rival_losses", ending.rival_losses, 0, kingdom_count * max_count);
}

}  // namespace

void verify(const State& state) {
    require_range("tick", state.tick, 0, max_count);
    require_range("day_limit", state.day_limit, stage_days, stage_days + max_carried_days);
    require_range("swept_tile", state.swept_tile, 0, tile_count - 1);
    require_range("acted_slot", state.acted_slot, 0, slot_count - 1);
    require(state.partner != Side::monsters, "partner must be a kingdom");
    for (const Side side : kingdom_sides) {
        blaming(fmt::format("kingdom {}", index_of(side)), [&] { verify_kingdom(state, side); });
    }
    for (const Unit& unit : state.units) {
        blaming(fmt::format("unit {}", index_of(unit.id)), [&] { verify_unit(state, unit); });
    }
    if (state.ending) blaming("ending", [&] { verify_ending(*state.ending); });
}

}  // namespace regalia::monarch
