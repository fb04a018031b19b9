#include "bounty/adventure/promotion.h"

#include <algorithm>

#include "bounty/adventure/queries.h"

namespace regalia::bounty::adventure {

const Rank& rank_of(const State& state) {
    return state.tables().classes[state.hero.hero_class].ranks[state.hero.rank];
}

std::optional<int> villains_needed(const State& state) {
    if (state.hero.rank + 1 == rank_count) return std::nullopt;
    const Rank& next = state.tables().classes[state.hero.hero_class].ranks[state.hero.rank + 1];
    return std::max(next.villains - villains_caught(state), 0);
}

void grant_rank(Hero& hero, const Rank& from, const Rank& to) {
    gain_leadership(hero, to.leadership - from.leadership);
    gain(hero.max_spells, to.max_spells - from.max_spells);
    gain(hero.spell_power, to.spell_power - from.spell_power, max_spell_power);
    gain(hero.commission, to.commission - from.commission);
}

void hold_audience(State& state, Events events) {
    const std::optional<int> needed = villains_needed(state);
    if (needed != 0) return events.add(AudienceHeld{needed});
    const Rank& before = rank_of(state);
    ++state.hero.rank;
    grant_rank(state.hero, before, rank_of(state));
    events.add(Promoted{state.hero.rank});
}

}  // namespace regalia::bounty::adventure
