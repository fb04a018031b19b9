#pragma once

#include <cstdint>

#include "bounty/battle/state.h"
#include "core/event_sink.h"

namespace regalia::bounty::battle {

/// Each comment says what `amount` holds, and which other fields mean something.
enum class EventKind : std::uint8_t {
    round_began,  ///< The round's number. About no unit.
    walked,       ///< `from`.
    flew,         ///< `from`.
    waited,
    passed,
    struck,      ///< Creatures killed; `damage`, `halved`; `attacker` stands at `from`.
    retaliated,  ///< As `struck`: the unit is the one that takes the answering blow.
    shot,        ///< As `struck`.
    cast,        ///< `spell` is aimed at the unit. What it does follows.
    blasted,     ///< Creatures killed; `damage`, `spell`.
    unharmed,    ///< The spell or magic shot before this did nothing.
    cloned,      ///< Creatures gained.
    resurrected,
    absorbed,
    drained,
    regenerated,  ///< Hit points healed.
    teleported,   ///< `from`.
    frozen,
    thawed,
    lost_control,
    regained_control,
    destroyed,
    ended,  ///< The Ending. About no unit.
};

constexpr auto names_of(EventKind /*unused*/) {
    return name_list("round_began", "walked", "flew", "waited", "passed", "struck", "retaliated",
                     "shot", "cast", "blasted", "unharmed", "cloned", "resurrected", "absorbed",
                     "drained", "regenerated", "teleported", "frozen", "thawed", "lost_control",
                     "regained_control", "destroyed", "ended");
}

/// Something that happens to `unit`, with that unit's cell, count and injury afterwards.
struct Event {
    EventKind kind{};
    UnitId unit{};
    Cell cell{};
    int count = 0;
    int injury = 0;

    std::int64_t amount = 0;
    std::int64_t damage = 0;
    bool halved = false;
    UnitId attacker{};
    Cell from{};
    Spell spell{};
};

using Events = EventSink<Event>;

inline Event event_of(EventKind kind, const Battle& battle, UnitId unit, std::int64_t amount = 0) {
    const Unit& stack = battle[unit];
    return {kind, unit, stack.cell, stack.count, stack.injury, amount};
}

}  // namespace regalia::bounty::battle
