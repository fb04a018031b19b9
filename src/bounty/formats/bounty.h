#pragma once

#include <vector>

#include "bounty/adventure/game.h"
#include "core/json_reader.h"
#include "core/session.h"

namespace regalia::bounty::adventure {

/// The rules, and the JSON that saves, replays and the line protocol use.
struct Bounty : Rules {
    // adventure_state_json.cpp
    static Json write_state(const State& state);
    static State read_state(const JsonReader& reader);

    // adventure_command_json.cpp
    static Json write_command(const Command& command);
    static Command read_command(const JsonReader& reader);

    // adventure_protocol_json.cpp
    static Session<Bounty> start(const JsonReader& request);
    static Json write_events(const std::vector<Event>& events);

    // adventure_view_json.cpp
    static Json view(const State& state, bool reveal);
};

}  // namespace regalia::bounty::adventure
