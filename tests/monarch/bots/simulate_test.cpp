#include "monarch/bots/simulate.h"

#include <gtest/gtest.h>

#include "monarch/formats/stage_file.h"
#include "monarch/rules/game.h"
#include "tests/support/sample_stages.h"

namespace regalia::monarch {
namespace {

TEST(Simulate, StopsWhenTheDaysRunOut) {
    const GameSummary game = simulate(parse_stage(test::walled_stage, ""), Bot::classic, 1);
    EXPECT_FALSE(game.won);
    EXPECT_EQ(game.days, 3'000);
    EXPECT_EQ(game.steps, 6'000);
}

TEST(Simulate, StopsWithAWinWhenOneKingdomIsLeft) {
    const GameSummary game = simulate(parse_stage(test::walkover_stage, ""), Bot::classic, 1);
    EXPECT_TRUE(game.won);
    EXPECT_LT(game.days, 3'000);
    EXPECT_EQ(game.days, game.steps / 2);
}

TEST(Simulate, StopsWithALossWhenSeatZeroFalls) {
    const GameSummary game = simulate(parse_stage(test::hopeless_stage, ""), Bot::idle, 1);
    EXPECT_FALSE(game.won);
    EXPECT_LT(game.days, 3'000);
}

TEST(Simulate, ClassicIsAComputerSeatAndIdleAHumanOne) {
    const Stage stage = parse_stage(test::pocket_stage, "");
    for (const auto& [bot, seat] :
         {std::pair{Bot::classic, Seat::computer}, std::pair{Bot::idle, Seat::human}}) {
        const GameSummary game = simulate(stage, bot, 5);
        State state = new_game(
            stage, {.seed = 5, .seats = {seat, Seat::computer, Seat::computer, Seat::computer}});
        while (state.tick < game.steps) tick(state);
        EXPECT_EQ(game.hash, Rules::hash(state)) << name_of(bot);
    }
}

}  // namespace
}  // namespace regalia::monarch
