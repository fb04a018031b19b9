#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class RealTime : public Scene {
protected:
    RealTime() {
        begin({.options = {.real_time = true}});
        put({20, 30});
    }
};

TEST_F(RealTime, IsOffByDefault) {
    EXPECT_FALSE(check_tick(state));
    begin({});
    EXPECT_TRUE(check_tick(state));
}

TEST_F(RealTime, AMoveCrossesATileInEightTicks) {
    walk(Direction::north_east);
    run(4);
    EXPECT_EQ(position_of(hero), (Position{20 * 24 + 12, 30 * 24 + 12}));
    EXPECT_EQ(hero.place.tile, (Tile{20, 30}));
    EXPECT_EQ(verdict(step(Direction::west)), "You are still on the move.");
    run(4);
    EXPECT_EQ(event<Moved>().to, (Tile{21, 31}));
    EXPECT_EQ(state.calendar.steps_left, 39);
}

TEST_F(RealTime, DaysAndWeeksPassByThemselves) {
    run(319);
    EXPECT_EQ(state.calendar.days_left, 600);
    run(1);
    EXPECT_EQ(state.calendar.days_left, 599);
    run(4 * 320);
    EXPECT_EQ(event<WeekEnded>().week, 1);
    run(600 * 320);
    EXPECT_EQ(state.outcome, Outcome::lost);
}

TEST_F(RealTime, TimeStopHoldsTheDayAndTheDesertEndsIt) {
    cast(Spell::time_stop);
    run(80);
    EXPECT_EQ(state.calendar.steps_left, 40);
    put({39, 20});
    walk(Direction::east);
    run(8);
    EXPECT_EQ(state.calendar.days_left, 599);
}

TEST_F(RealTime, TheClockStandsStillInVisitsAndBattles) {
    visit_home();
    const Hash at_home = Rules::hash(state);
    run(1000);
    EXPECT_EQ(Rules::hash(state), at_home);

    put({20, 30});
    add_foe({21, 30});
    run(12);
    play(Action::fight);
    const Hash fighting = Rules::hash(state);
    run(1000);
    EXPECT_EQ(Rules::hash(state), fighting);
    fight_out();
    EXPECT_TRUE(state.land().foes.empty());
}

TEST_F(RealTime, FoesCloseInOnAHeroWhoStandsStillAndPauseIfDeclined) {
    add_foe({22, 30});
    add_foe({23, 33});
    run(6);
    EXPECT_EQ(position_of(state.land().foes[0]), (Position{22 * 24 - 12, 30 * 24}));
    run(17);
    EXPECT_FALSE(state.pending);
    run(1);
    EXPECT_EQ(count<FoeMet>(), 1);
    play(Action::decline);
    run(60 + 11);
    EXPECT_FALSE(state.pending);
    run(1);
    EXPECT_TRUE(state.awaits(Choice::foe));
    EXPECT_EQ(state.land().foes[1].tile, (Tile{23, 33}));
}

TEST_F(RealTime, AHeroAndAFoeCannotPassThroughEachOther) {
    add_foe({21, 30});
    walk(Direction::east);
    run(8);
    EXPECT_TRUE(state.awaits(Choice::foe));
    play(Action::decline);
    EXPECT_EQ(hero.place.tile, (Tile{20, 30}));
}

TEST_F(RealTime, AStepTowardABoatThatIsWithdrawnComesToNothing) {
    put({57, 20});
    state.boat = {0, {58, 20}};
    hero.gold = 0;
    hero.commission = 200;
    state.calendar = {.days_left = 596, .steps_left = 1, .ticks = 4};
    walk(Direction::east);
    run(8);
    EXPECT_EQ(hero.place.tile, (Tile{57, 20}));
    EXPECT_FALSE(hero.stride || state.boat);
}

}  // namespace

}  // namespace regalia::bounty::adventure
