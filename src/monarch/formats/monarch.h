#pragma once

#include <vector>

#include "core/json_reader.h"
#include "core/session.h"
#include "monarch/rules/game.h"

namespace regalia::monarch {

/// The rules, and the JSON that saves, replays and the line protocol use.
struct Monarch : Rules {
    // state_json.cpp
    static Json write_state(const State& state);
    static State read_state(const JsonReader& reader);

    // command_json.cpp
    static Json write_command(const Command& command);
    static Command read_command(const JsonReader& reader);

    // protocol_json.cpp
    static Session<Monarch> start(const JsonReader& request);
    static Json view(const State& state, bool reveal);
    static Json write_events(const std::vector<Event>& events);
};

}  // namespace regalia::monarch
