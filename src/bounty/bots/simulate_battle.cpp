#include "bounty/bots/simulate_battle.h"

#include "bounty/battle/battle.h"

namespace regalia::bounty {

GameSummary simulate_battle(const battle::Setup& setup, const TroopTable& troops,
                            const SpellTable& spells, BattleBot bot) {
    battle::Battle state = new_battle(setup, troops, spells);
    switch (bot) {
        case BattleBot::classic: play_out(state); break;
    }
    return {.won = state.won(), .steps = state.steps, .hash = battle::Rules::hash(state)};
}

}  // namespace regalia::bounty
