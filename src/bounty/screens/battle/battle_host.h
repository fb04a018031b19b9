#pragma once

#include <string>
#include <vector>

#include "bounty/battle/commands.h"
#include "ui/screen.h"

namespace regalia::bounty {

/// How a battle is presented. None of it affects the rules.
struct BattleLook {
    std::string title = "Skirmish";
    std::string hero_name = "Your army";
    std::string hero_portrait = "bounty/heroes/knight_portrait";
    std::string enemy_name = "The enemy";
    std::string enemy_portrait;  ///< If empty, the enemy's mightiest troop.
    bool desert = false;         ///< The ground of a field battle.
    std::string cost_of_defeat;  ///< A sentence, shown before giving up and after losing.
};

/// The game that a BattleScreen shows a battle of.
class BattleHost {
public:
    virtual ~BattleHost() = default;

    /// Read only as the screen opens. The screen then follows along on its own copy, so the
    /// host may drop the battle as soon as it ends.
    virtual battle::Battle opening() const = 0;

    /// The events of `new_battle`, if the battle has just begun. Stacks that are out of control
    /// act before the player's first order, and without these that would go unseen.
    virtual std::vector<battle::Event> prelude() const { return {}; }

    /// Carries out a command in the host's game, or says why not.
    virtual Refusal submit(const battle::Command& command) = 0;

    /// The whole game as it stands, for the menu's Save and for the autosave on leaving.
    virtual ui::Savable savable() const = 0;

    /// Called when the battle is left unfinished, for the title screen, another game or good.
    /// A host whose own screen autosaves on leaving needs nothing here.
    virtual void leave(ui::Shell& /*shell*/) {}
};

}  // namespace regalia::bounty
