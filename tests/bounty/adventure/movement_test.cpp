#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

using Walking = Scene;
using Boats = Scene;
using Flying = Scene;
using Fog = Scene;

TEST_F(Walking, FortyStepsMakeADayAndADiagonalIsOneStep) {
    put({2, 4});
    walk(Direction::north_east);
    walk(Direction::north, 38);
    EXPECT_EQ(hero.place.tile, (Tile{3, 43}));
    EXPECT_EQ(state.calendar.steps_left, 1);
    walk(Direction::north);
    EXPECT_EQ(event<DayEnded>().days_left, 599);
    EXPECT_EQ(state.calendar.steps_left, 40);
}

TEST_F(Walking, ForestMountainWaterWallsAndTheEdgeBarTheWay) {
    for (const Tile from : {Tile{40, 21}, Tile{41, 21}, Tile{29, 9}}) {
        put(from);
        EXPECT_EQ(verdict(step(Direction::north)), "The way is blocked.");
    }
    put({63, 2});
    EXPECT_EQ(verdict(step(Direction::south)), "You need a boat to cross water.");
    EXPECT_EQ(verdict(step(Direction::east)), "The map ends here.");
    put({57, 10});
    walk(Direction::east, 4);
    EXPECT_EQ(hero.place.tile, (Tile{61, 10}));
}

TEST_F(Walking, EachDesertStepEndsTheDay) {
    put({39, 20});
    walk(Direction::east, 5);
    EXPECT_EQ(state.calendar.days_left, 595);
    EXPECT_EQ(event<WeekEnded>().week, 1);
    walk(Direction::east);
    EXPECT_EQ(state.calendar.steps_left, 39);
}

TEST_F(Walking, AVisitIsPaidFromTheNextTileForNothingAndAMoveLeavesIt) {
    visit_town(0);
    EXPECT_EQ(event<Visited>().kind, Choice::town);
    EXPECT_EQ(hero.place.tile, (Tile{2, 3}));
    EXPECT_EQ(state.calendar.steps_left, 40);
    walk(Direction::north);
    EXPECT_FALSE(state.pending);
    EXPECT_EQ(hero.place.tile, (Tile{2, 4}));
    EXPECT_EQ(verdict(Action::leave), "You are not visiting anywhere.");
}

TEST_F(Walking, AGateIsEnteredOnlyFromTheSouth) {
    put({29, 9});
    EXPECT_EQ(verdict(step(Direction::north_east)), "A gate is entered from the south.");
}

TEST_F(Walking, ASignIsReadEachTimeAndNotedOnce) {
    for (int time = 0; time < 2; ++time) {
        put({30, 19}, 1);
        walk(Direction::north);
        EXPECT_EQ(event<SignRead>().text, "Sign 1");
    }
    EXPECT_EQ(state.signs_read.size(), 1);
}

TEST_F(Walking, TelecavesJoinBothWaysForNothing) {
    const Tile first = state.land().sites[0].tile;
    const Tile second = state.land().sites[1].tile;
    put(first + Direction::south);
    EXPECT_EQ(sight_of(state, {0, first})->feature, Feature::dwelling);
    EXPECT_EQ(sight_of(state, {0, first})->dwelling, Home::hill);
    walk(Direction::north);
    EXPECT_EQ(hero.place.tile, second);
    EXPECT_EQ(state.calendar.steps_left, 40);
    EXPECT_EQ(sight_of(state, {0, first})->feature, Feature::telecave);
    walk(Direction::south);
    walk(Direction::north);
    EXPECT_EQ(hero.place.tile, first);
}

TEST_F(Boats, AreBoardedSailedAndLeftOnTheLastWaterTile) {
    state.boat = {0, {58, 8}};
    put({57, 8});
    walk(Direction::east);
    walk(Direction::north, 2);
    EXPECT_EQ(hero.mount, Mount::boat);  // Under the bridge.
    walk(Direction::north);
    walk(Direction::west);
    EXPECT_EQ(hero.mount, Mount::foot);
    EXPECT_EQ(state.boat->tile, (Tile{58, 11}));
    EXPECT_EQ(state.calendar.steps_left, 35);
}

TEST_F(Boats, AVoyageNeedsABoatAndAChartAndTakesTheRestOfTheWeek) {
    const Command voyage{.action = Action::sail, .target = 2};
    EXPECT_EQ(verdict(voyage), "You must be aboard a boat.");
    put_aboard({9, 1});
    EXPECT_EQ(verdict(voyage), "You have no chart of that continent.");
    state.lands[2].charted = true;
    state.calendar.days_left = 598;
    play(voyage);
    EXPECT_TRUE(hero.place == (Place{2, {2, 0}}) && state.boat == hero.place);
    EXPECT_EQ(hero.mount, Mount::boat);
    EXPECT_EQ(state.calendar.days_left, 595);
    EXPECT_EQ(verdict({.action = Action::sail, .target = 0}), "accepted");
}

TEST_F(Flying, NeedsNothingButArchmagesVampiresDemonsAndDragons) {
    hero.army = {
        {Troop::archmages, 1}, {Troop::vampires, 1}, {Troop::demons, 1}, {Troop::dragons, 1}};
    EXPECT_EQ(verdict(Action::take_off), "accepted");
    put_aboard({9, 1});
    EXPECT_EQ(verdict(Action::take_off), "You can take off only from land.");
    put({9, 9});
    enlist(hero.army, {Troop::sprites, 1});
    EXPECT_NE(verdict(Action::take_off), "accepted");
}

TEST_F(Flying, CrossesAnythingTriggersNothingAndLandsOnlyOnPlainGrass) {
    hero.army = {{Troop::dragons, 1}};
    const Tile site = state.land().sites.back().tile;
    for (const Tile tile : {Tile{40, 20}, Tile{40, 22}, Tile{42, 22}, Tile{58, 5}, Tile{30, 10},
                            Tile{30, 20}, site}) {
        put(tile + Direction::south);
        play(Action::take_off);
        walk(Direction::north);
        EXPECT_EQ(events.size(), 1);
        EXPECT_EQ(verdict(Action::land), "You can land only on open grass.") << tile;
    }
    EXPECT_EQ(state.calendar.steps_left, 33);
    walk(Direction::north);
    add_foe(hero.place.tile);
    EXPECT_NE(verdict(Action::land), "accepted");
    walk(Direction::north);
    play(Action::land);
    EXPECT_EQ(hero.mount, Mount::foot);
}

TEST_F(Fog, LiftsFiveByFiveAndIsRememberedForEachContinent) {
    EXPECT_EQ(state.land().explored.tiles().size(), 25);
    walk(Direction::east);
    EXPECT_EQ(state.land().explored.tiles().size(), 30);
    EXPECT_TRUE(sight_of(state, {0, {28, 6}}));
    EXPECT_FALSE(sight_of(state, {0, {27, 6}}));
    EXPECT_FALSE(sight_of(state, {1, {28, 6}}));
}

TEST_F(Fog, AnOrbShowsItsContinentButNotWhatChestsHold) {
    step_at({.kind = SiteKind::orb});
    EXPECT_EQ(sight_of(state, {0, {42, 22}})->terrain, Terrain::grass);
    EXPECT_FALSE(is_known(state, {1, {42, 22}}));
    state.land().sites.back().kind = SiteKind::navmap;
    state.land().sites.back().tile = {2, 50};
    EXPECT_EQ(sight_of(state, {0, {2, 50}})->feature, Feature::chest);
}

}  // namespace

}  // namespace regalia::bounty::adventure
