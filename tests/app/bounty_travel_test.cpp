#include "tests/app/bounty_player.h"

namespace regalia::bounty::adventure {
namespace {

class BountyTravel : public BountyPlayer {
protected:
    /// Opens the spell book with one charge of a spell, and casts it.
    void cast(Spell spell) {
        start.hero.knows_magic = true;
        start.hero.spells[spell] = 1;
        open();
        press(SDLK_b);
        choose("cast." + std::string(name_of(spell)));
    }
};

TEST_F(BountyTravel, PointingShowsTheCostAndClickingPaysIt) {
    start.land().orb = true;
    open_at(open_lawn);
    point_at(on_screen({25, 32}));
    frames(1);
    EXPECT_THAT(screen_text(), HasSubstr("5 steps"));
    go_to({25, 32});
    EXPECT_EQ(where(), (Tile{25, 32}));
    EXPECT_EQ(state().calendar.steps_left, 40 - 5);
}

TEST_F(BountyTravel, DesertIsShownToCostADay) {
    open_at({42, 19});
    point_at(on_screen({42, 20}));
    frames(1);
    EXPECT_THAT(screen_text(), HasSubstr("1 step, 1 day"));
    go_to({42, 20});
    EXPECT_EQ(state().calendar.days_left, 599);
}

TEST_F(BountyTravel, AClickInTheFogIsReached) {
    open_at(open_lawn);
    ASSERT_FALSE(is_known(state(), {0, {27, 30}}));
    go_to({27, 30});
    EXPECT_EQ(where(), (Tile{27, 30}));
    EXPECT_EQ(state().calendar.steps_left, 40 - 7);
}

TEST_F(BountyTravel, AJourneyIntoTheFogStopsShortOfDesert) {
    Content content = start.content.stored();
    for (int y = 24; y <= 36; ++y) {
        for (int x = 24; x <= 27; ++x)
            content.world.continents[0].ground.set({x, y}, Terrain::desert);
    }
    start.content = SharedContent::from_stored(content);
    open_at(open_lawn);
    go_to({27, 30});
    EXPECT_EQ(where().x, 23);
    EXPECT_EQ(state().calendar.days_left, 600);
}

TEST_F(BountyTravel, AJourneyStopsInSightOfAnythingNewButOnlyOnce) {
    open_at({25, 21});
    go_to({32, 21});
    EXPECT_EQ(where().x, 30 - view_radius) << "the sign is at (30, 20)";
    go_to({32, 21});
    EXPECT_EQ(where(), (Tile{32, 21}));
}

TEST_F(BountyTravel, ASignThatIsClickedIsReadOnce) {
    open_at({28, 20});
    go_to({30, 20});
    EXPECT_THAT(screen_text(), HasSubstr("Sign 0"));
    choose("done");
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyTravel, EscapeOrARightClickStopsAJourney) {
    open_at(open_lawn);
    click_at(on_screen({26, 30}));
    press(SDLK_ESCAPE);
    EXPECT_TRUE(is_on_the_map());
    click_at(on_screen({26, 30}));
    click_at(on_screen({26, 30}), ui::Button::right);
    settle();
    EXPECT_LT(where().x, 26);
}

TEST_F(BountyTravel, AClickOnAMountainOrADragGoesNowhere) {
    open_at({41, 23});
    go_to({41, 22});
    drag(on_screen({43, 24}), on_screen({40, 24}));
    settle();
    EXPECT_EQ(where(), (Tile{41, 23}));
}

TEST_F(BountyTravel, KeysStepInEightDirections) {
    const std::vector<std::pair<SDL_Keycode, Tile>> steps{
        {SDLK_UP, {0, 1}},        {SDLK_RIGHT, {1, 0}}, {SDLK_DOWN, {0, -1}},
        {SDLK_LEFT, {-1, 0}},     {SDLK_HOME, {-1, 1}}, {SDLK_PAGEUP, {1, 1}},
        {SDLK_PAGEDOWN, {1, -1}}, {SDLK_END, {-1, -1}}, {SDLK_KP_8, {0, 1}},
        {SDLK_KP_6, {1, 0}},      {SDLK_KP_2, {0, -1}}, {SDLK_KP_4, {-1, 0}},
        {SDLK_KP_7, {-1, 1}},     {SDLK_KP_9, {1, 1}},  {SDLK_KP_3, {1, -1}},
        {SDLK_KP_1, {-1, -1}}};
    open_at(open_lawn);
    for (const auto& [key, offset] : steps) {
        const Tile from = where();
        press(key);
        EXPECT_EQ(where(), (Tile{from.x + offset.x, from.y + offset.y})) << SDL_GetKeyName(key);
    }
}

TEST_F(BountyTravel, TwoArrowsMakeOneDiagonalStep) {
    open_at(open_lawn);
    for (const bool down : {true, false}) {
        hold_key(SDLK_UP, down);
        hold_key(SDLK_LEFT, down);
    }
    settle();
    EXPECT_EQ(where(), (Tile{19, 31}));
    EXPECT_EQ(state().calendar.steps_left, 39);
}

TEST_F(BountyTravel, QuickTapsAreEachAStep) {
    open_at(open_lawn);
    for (int tap = 0; tap < 4; ++tap) {
        strike(SDLK_RIGHT);
        frames(2, 0.05F);
    }
    settle();
    EXPECT_EQ(where(), (Tile{24, 30}));
}

TEST_F(BountyTravel, AHeldKeyWalksOnButDoesNotReenterATown) {
    open_at({28, 6});
    hold_key(SDLK_DOWN, true);
    wait_until([&] { return has("leave"); }, 30);
    EXPECT_EQ(where(), port_gate);
    press(SDLK_ESCAPE);
    wait(0.5F);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyTravel, ABoatIsBoardedAndSailedToAChartedContinent) {
    start.lands[1].charted = true;
    open_at(port_gate);
    press({SDLK_DOWN, SDLK_b, SDLK_ESCAPE});
    go_to({28, 1});
    EXPECT_EQ(hero().mount, Mount::boat);
    choose({"sail", "item.2"});
    EXPECT_EQ(hero().place.continent, 0);
    choose("item.1");
    EXPECT_EQ(hero().place, (Place{1, {1, 0}}));
    EXPECT_EQ(state().calendar.days_left, 595);
    choose({"done", "done"});
    go_to({1, 2});
    EXPECT_EQ(hero().mount, Mount::foot);
    EXPECT_EQ(where(), (Tile{1, 2}));
}

TEST_F(BountyTravel, OnlyAFlyingArmyFliesAndItLandsOnGrass) {
    open_at({41, 23});
    press(SDLK_f);
    EXPECT_EQ(hero().mount, Mount::foot);

    give_invincible_army();
    open();
    choose("fly");
    go_to({41, 22});
    press(SDLK_f);
    EXPECT_EQ(where(), (Tile{41, 22}));
    EXPECT_EQ(hero().mount, Mount::air) << "over a mountain";
    press({SDLK_DOWN, SDLK_f});
    EXPECT_EQ(hero().mount, Mount::foot);
}

TEST_F(BountyTravel, BridgeAsksWhichWayAndCancellingKeepsIt) {
    put({57, 20});
    cast(Spell::bridge);
    press(SDLK_ESCAPE);
    EXPECT_EQ(hero().spells[Spell::bridge], 1);
    choose({"spells", "cast.bridge", "item.3"});
    EXPECT_THAT(state().land().bridges.tiles(), testing::ElementsAre(Tile{58, 20}, Tile{59, 20}));
    EXPECT_EQ(hero().spells[Spell::bridge], 0);
}

TEST_F(BountyTravel, TimeStopInstantArmyAndRaiseControlActAtOnce) {
    cast(Spell::time_stop);
    EXPECT_EQ(state().calendar.free_steps, 10);
    cast(Spell::instant_army);
    EXPECT_EQ(count_of(hero().army, Troop::peasants), (1 + 1) * 3);
    cast(Spell::raise_control);
    EXPECT_EQ(hero().leadership, 100 + 100);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyTravel, ASpellThatWouldDoNothingIsAskedAbout) {
    arrange({.hero_class = HeroClass::barbarian});
    cast(Spell::raise_control);
    choose("no");
    EXPECT_EQ(hero().spells[Spell::raise_control], 1);
}

TEST_F(BountyTravel, FindVillainNamesHisCastle) {
    start.contracts.held = start.contracts.cursor = 0;
    cast(Spell::find_villain);
    choose("done");
    EXPECT_THAT(screen_text(),
                HasSubstr(state().world().castles[castle_of(state(), 0).value()].name));
}

TEST_F(BountyTravel, TheGatesLeadToPlacesVisitedBefore) {
    start.towns[port].visited = true;
    start.castles[1].seen = start.castles[1].holder;
    cast(Spell::town_gate);
    EXPECT_FALSE(has("item.1"));
    choose("item.0");
    EXPECT_EQ(where(), port_gate);
    cast(Spell::castle_gate);
    choose("item.0");
    EXPECT_EQ(hero().place, (Place{1, {3, 59}}));
}

TEST_F(BountyTravel, RealTimeRunsUnlessPausedOrCovered) {
    arrange({.options = {.real_time = true}});
    open_at(open_lawn);
    const auto steps_in_four_seconds = [&] {
        const int before = state().calendar.steps_left;
        frames(8, 0.5F);
        return before - state().calendar.steps_left;
    };
    EXPECT_NEAR(steps_in_four_seconds(), 4 * 30 / 8.0, 1);
    press(SDLK_SPACE);
    EXPECT_EQ(steps_in_four_seconds(), 0);
    choose({"pause", "army"});
    EXPECT_EQ(steps_in_four_seconds(), 0);
    press({SDLK_ESCAPE, SDLK_RIGHT});
    EXPECT_EQ(where(), (Tile{21, 30}));
    go_to({23, 31});
    EXPECT_EQ(where(), (Tile{23, 31}));
}

TEST_F(BountyTravel, InRealTimeAFoeComesToAHeroWhoStandsStill) {
    arrange({.options = {.real_time = true}});
    add_foe({22, 30});
    open_at(open_lawn);
    wait_until([&] { return has("fight"); }, 30);
    press(SDLK_ESCAPE);
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyTravel, ARefusalIsShownWhileTheClockIsPaused) {
    arrange({.options = {.real_time = true}});
    open_at({41, 23});
    press(SDLK_SPACE);
    go_to({41, 22});
    ASSERT_TRUE(quest().message.showing());
    EXPECT_THAT(screen_text(), HasSubstr(std::string(quest().message.text())));
}

}  // namespace
}  // namespace regalia::bounty::adventure
