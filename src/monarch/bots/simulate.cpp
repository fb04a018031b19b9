#include "monarch/bots/simulate.h"

#include "monarch/rules/ending.h"
#include "monarch/rules/game.h"

namespace regalia::monarch {

GameSummary simulate(const Stage& stage, Bot bot, std::uint64_t seed) {
    Setup setup{.seed = seed};
    setup.seats[index_of(player_side)] = bot == Bot::classic ? Seat::computer : Seat::human;
    State state = new_game(stage, setup);
    while (!state.ending && state.days_left() > 0) tick(state);
    return {.won = state.ending && won_in_time(*state.ending),
            .steps = state.tick,
            .days = state.days_used(),
            .hash = Rules::hash(state)};
}

}  // namespace regalia::monarch
