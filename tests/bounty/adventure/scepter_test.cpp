#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using Searching = Scene;
using Scoring = Scene;
using Puzzles = Scene;

TEST_F(Searching, InVainCostsTenDaysWithBothWeekEnds) {
    state.calendar.days_left = 598;
    play(Action::search);
    EXPECT_FALSE(event<Searched>().found);
    EXPECT_EQ(state.calendar.days_left, 588);
    EXPECT_EQ(count<WeekEnded>(), 2);
}

TEST_F(Searching, TakesOneDayOnceTheLastVillainIsCaught) {
    state.contracts.caught[16] = true;
    play(Action::search);
    EXPECT_EQ(state.calendar.days_left, 599);
}

TEST_F(Searching, OnTheSpotWinsEvenOnTheLastDay) {
    state.scepter = hero.place;
    state.calendar.days_left = 1;
    play(Action::search);
    EXPECT_EQ(event<GameEnded>().outcome, Outcome::won);
    EXPECT_EQ(state.calendar.days_left, 0);
    EXPECT_TRUE(legal_commands(state).empty());
}

TEST_F(Searching, TheSameTileOfAnotherContinentWillNotDoAndTimeRunsOut) {
    state.scepter = {1, hero.place.tile};
    state.calendar.days_left = 3;
    play(Action::search);
    EXPECT_EQ(event<GameEnded>().outcome, Outcome::lost);
    EXPECT_EQ(state.calendar.days_left, 0);
    EXPECT_EQ(verdict(step(Direction::east)), "The game is over.");
}

TEST_F(Scoring, CountsVillainsArtifactsAndGarrisonsLessTheDeadTimesTheDifficulty) {
    state.contracts.caught[0] = state.contracts.caught[1] = true;
    hero.artifacts = {Artifact::ring};
    state.castles[0] = {{Owner::hero}, {{Troop::elves, 1}}};
    state.castles[1] = {.holder = {Owner::hero}};
    hero.followers_killed = 49;
    const std::array<int, 4> totals{650, 1301, 2602, 5204};
    for (int id = 0; id < 4; ++id) {
        state.difficulty = static_cast<Difficulty>(id);
        EXPECT_EQ(score_of(state).total, totals[id]);
    }
    hero.followers_killed = 5000;
    EXPECT_EQ(score_of(state).total, 0);
}

TEST_F(Puzzles, EachCellHasItsVillainOrArtifact) {
    std::string layout;
    for (const auto& row : puzzle_of(state)) {
        for (const PuzzleCell& cell : row) {
            EXPECT_FALSE(cell.terrain);
            layout +=
                cell.villain ? std::to_string(*cell.villain) : std::string(name_of(*cell.artifact));
            layout += ' ';
        }
    }
    EXPECT_EQ(layout,
              "sword 7 shield 6 crown 5 15 14 13 4 articles 12 16 11 amulet 3 10 9 8 2 ring 1 book "
              "0 anchor ");
}

TEST_F(Puzzles, ShowTheTerrainNorthUpWithObjectsAsGrassAndWaterPastTheEdge) {
    state.scepter = {0, {41, 21}};
    state.contracts.caught[15] = state.contracts.caught[9] = true;
    hero.artifacts = {Artifact::articles};
    EXPECT_EQ(puzzle_of(state)[1][1].terrain, Terrain::forest);
    EXPECT_EQ(puzzle_of(state)[3][2].terrain, Terrain::desert);
    EXPECT_EQ(puzzle_of(state)[1][2].terrain, std::nullopt);
    state.scepter = {0, {2, 3}};
    EXPECT_EQ(puzzle_of(state)[3][2].terrain, Terrain::grass);  // A town.
    state.scepter = {0, {0, 30}};
    EXPECT_EQ(puzzle_of(state)[2][0].terrain, Terrain::water);
}

}  // namespace

}  // namespace regalia::bounty::adventure
