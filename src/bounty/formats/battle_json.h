#pragma once

#include <vector>

#include "bounty/battle/battle.h"
#include "core/json_reader.h"
#include "core/session.h"

namespace regalia::bounty {

/// A battle on its own, and the JSON that saves, replays and the line protocol use.
/// An adventure uses the same functions for the battles inside it.
struct BattleGame : battle::Rules {
    static Json write_state(const State& state);
    static State read_state(const JsonReader& reader);

    static Json write_command(const Command& command);
    static Command read_command(const JsonReader& reader);

    static Json view(const State& state, bool reveal);
    static Json write_event(const Event& event);
    static Json write_events(const std::vector<Event>& events);

    // battle_request.cpp
    static Session<BattleGame> start(const JsonReader& request);
};

/// The cell that an object names with `x` and `y`.
battle::Cell read_battle_cell(const JsonReader& x, const JsonReader& y);

}  // namespace regalia::bounty
