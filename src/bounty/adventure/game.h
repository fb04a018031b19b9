#pragma once

#include <string_view>

#include "bounty/adventure/commands.h"
#include "bounty/adventure/real_time.h"

namespace regalia::bounty::adventure {

/// Bounty as the shared core sees it.
struct Rules {
    using State = adventure::State;
    using Command = adventure::Command;
    using Event = adventure::Event;

    static constexpr std::string_view id = "bounty";

    /// Raised whenever the same commands would give another game, since replays then differ.
    static constexpr int rules_version = 1;

    static constexpr auto check = adventure::check;
    static constexpr auto apply = adventure::apply;
    static constexpr auto legal = legal_commands;
    static constexpr auto check_tick = adventure::check_tick;
    static constexpr auto tick = adventure::tick;
    static Hash hash(const State& state);
};

}  // namespace regalia::bounty::adventure
