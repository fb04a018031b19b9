#include "bounty/adventure/scepter.h"

#include <algorithm>

#include "bounty/adventure/calendar.h"
#include "bounty/adventure/queries.h"

namespace regalia::bounty::adventure {

int search_days(const State& state) {
    return state.contracts.caught[last_villain] ? short_search_days : long_search_days;
}

Refusal check_search(const State& state) {
    if (state.hero.mount == Mount::air) return "You cannot search from the air.";
    return std::nullopt;
}

void search(State& state, Events events) {
    if (state.hero.place != state.scepter) {
        events.add(Searched{false, search_days(state)});
        return pass_days(state, search_days(state), events);
    }
    // Not through the calendar: neither the last day nor a week's end may spoil the find.
    state.calendar = {.days_left = state.calendar.days_left - short_search_days};
    events.add(Searched{true, short_search_days});
    end_game(state, Outcome::won, events);
}

void end_game(State& state, Outcome outcome, Events events) {
    state.outcome = outcome;
    state.hero.stride.reset();
    events.add(GameEnded{outcome, score_of(state).total});
}

Score score_of(const State& state) {
    const auto part = [](std::int64_t count, int each) { return ScorePart{count, count * each}; };
    const auto garrisoned = std::ranges::count_if(state.castles, [](const Castle& castle) {
        return castle.holder.owner == Owner::hero && !castle.army.empty();
    });
    Score score{.villains = part(villains_caught(state), villain_points),
                .artifacts = part(state.hero.artifacts.size(), artifact_points),
                .castles = part(garrisoned, castle_points),
                .followers_killed = part(state.hero.followers_killed, -1),
                .percent = state.tables().realm.difficulties[state.difficulty].score_percent};
    const std::int64_t points = score.villains.points + score.artifacts.points +
                                score.castles.points + score.followers_killed.points;
    score.total = std::max<std::int64_t>(points, 0) * score.percent / 100;
    return score;
}

}  // namespace regalia::bounty::adventure
