#pragma once

#include <cstdint>
#include <optional>

#include "core/event_sink.h"
#include "monarch/rules/unit.h"

namespace regalia::monarch {

/// Each comment says what the event's `amount` and `other` hold.
enum class EventKind : std::uint8_t {
    blow,             ///< Damage dealt; the side of the unit or base that was hit.
    work,             ///< Funds paid for one tick of a job.
    merged,           ///< The unit is the one absorbed; `amount` is the id of the one that stays.
    unit_released,    ///< People who left the base.
    unit_gone,        ///< Its slot is free again.
    unit_died,        ///< The killer's side, if any.
    monster_born,     ///< Its strength.
    leader_split,     ///< Strength of the new unit.
    leader_attacked,  ///< The attacker's side.
    leader_died,      ///< The killer's side, if any.
    help_called,
    base_founded,
    base_destroyed,  ///< The side that destroyed it.
    land_cleared,
    barricade_built,
    barricade_removed,
    bridge_built,
    bridge_broken,
    cave_sealed,
    tax_collected,  ///< Funds raised.
    job_done,       ///< A player's unit has finished with one target.
    order_stalled,  ///< The Stall.
    kingdom_fell,   ///< The heir, if any.
    alliances_ended,
    time_up,
    won,
    lost,
};

constexpr auto names_of(EventKind /*unused*/) {
    return name_list("blow", "work", "merged", "unit_released", "unit_gone", "unit_died",
                     "monster_born", "leader_split", "leader_attacked", "leader_died",
                     "help_called", "base_founded", "base_destroyed", "land_cleared",
                     "barricade_built", "barricade_removed", "bridge_built", "bridge_broken",
                     "cave_sealed", "tax_collected", "job_done", "order_stalled", "kingdom_fell",
                     "alliances_ended", "time_up", "won", "lost");
}

struct Event {
    EventKind kind{};
    Side side = player_side;  ///< Whose unit, base or kingdom it concerns.
    Tile tile;
    std::optional<UnitId> unit;
    int amount = 0;
    std::optional<Side> other;
};

/// An event about a unit, at `tile`.
inline Event event_of(EventKind kind, const Unit& unit, Tile tile, int amount = 0,
                      std::optional<Side> other = std::nullopt) {
    return {kind, unit.side, tile, unit.id, amount, other};
}

using Events = EventSink<Event>;

}  // namespace regalia::monarch
