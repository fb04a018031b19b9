#include "bounty/battle/result.h"

namespace regalia::bounty::battle {
namespace {

Army survivors(const Battle& battle, Side side) {
    Army army;
    for (const UnitId unit : battle.living_of(side)) {
        army.push_back({battle[unit].troop, battle[unit].count});
    }
    return army;
}

}  // namespace

Result result_of(const Battle& battle) {
    return {.won = battle.won(),
            .army = survivors(battle, Side::hero),
            .enemy = survivors(battle, Side::enemy),
            .spells = battle.hero.spells,
            .followers_killed = battle.followers_killed,
            .spoils = battle.won() ? battle.spoils : 0};
}

}  // namespace regalia::bounty::battle
