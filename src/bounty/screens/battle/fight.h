#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bounty/screens/battle/battle_host.h"
#include "bounty/screens/battle/playback.h"

namespace regalia::bounty::battle {

/// A spell that is being aimed.
struct Aim {
    Spell spell{};
    std::optional<Cell> passenger;  ///< For Teleport, once the stack is picked.
};

/// A battle in the window: what the screen and its dialogs share.
class Fight {
public:
    Fight(std::unique_ptr<BattleHost> host, BattleLook look);

    const Battle& battle() const { return battle_; }
    const BattleLook& look() const { return look_; }
    BattleHost& host() const { return *host_; }

    /// Skips whatever is still being shown, and gives the commands. Throws an Error on a refusal.
    void give(const std::vector<Command>& commands);

    /// Lets the combat AI play to the end at once, unless the battle stalls first.
    void resolve();

    /// Why the combat AI should not be given the battle, or nothing.
    std::string_view why_not_automatic() const;

    /// Moves the animation on, and with it an auto-fight.
    void advance(float seconds, bool animated);

    /// Whether the field shows the battle as it is, and the player is to give an order.
    bool awaits_order() const { return !battle_.ending && !automatic && !playback.is_behind(); }

    /// Whether the battle has ended and the player has had time to see how.
    bool is_over() const;

    Playback playback;
    std::optional<Aim> aim;
    bool automatic = false;

private:
    std::unique_ptr<BattleHost> host_;
    BattleLook look_;
    Battle battle_;
    float rest_ = 0;  ///< Seconds since the last event was shown.
};

/// How often automatic play wins, out of a hundred. `trial` gives a battle with other dice for
/// each number.
int winning_percent(const std::function<Battle(int)>& trial);

}  // namespace regalia::bounty::battle
