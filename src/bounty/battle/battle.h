#pragma once

// All that is needed to hold a battle and play it.

#include <string_view>

#include "bounty/battle/commands.h"
#include "bounty/battle/invariants.h"
#include "bounty/battle/result.h"
#include "bounty/battle/setup.h"

namespace regalia::bounty::battle {

/// A battle on its own, as the shared core sees it.
struct Rules {
    using State = Battle;
    using Command = battle::Command;
    using Event = battle::Event;

    static constexpr std::string_view id = "battle";

    /// Raised whenever the same commands would give another battle, since replays then differ.
    static constexpr int rules_version = 1;

    static Refusal check(const Battle& battle, const Command& command);
    static constexpr auto apply = battle::apply;
    static constexpr auto legal = legal_commands;
    static Hash hash(const Battle& battle);
};

}  // namespace regalia::bounty::battle
