#pragma once

#include <string_view>

#include "monarch/rules/commands.h"
#include "monarch/rules/tick.h"

namespace regalia::monarch {

/// Monarch as the shared core sees it.
struct Rules {
    using State = monarch::State;
    using Command = monarch::Command;
    using Event = monarch::Event;

    static constexpr std::string_view id = "monarch";

    /// Raised whenever the same commands would give another game, since replays then differ.
    static constexpr int rules_version = 1;

    static constexpr auto check = monarch::check;
    static constexpr auto apply = monarch::apply;
    static constexpr auto tick = monarch::tick;
    static Hash hash(const State& state);
};

}  // namespace regalia::monarch
