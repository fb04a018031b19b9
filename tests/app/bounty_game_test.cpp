#include "bounty/screens/adventure/army_sheet.h"
#include "bounty/screens/adventure/character_sheet.h"
#include "bounty/screens/adventure/ending.h"
#include "bounty/screens/adventure/hero_screen.h"
#include "bounty/screens/adventure/journal.h"
#include "bounty/screens/adventure/posters.h"
#include "bounty/screens/adventure/puzzle_sheet.h"
#include "bounty/screens/adventure/spell_sheet.h"
#include "bounty/screens/adventure/week_end.h"
#include "bounty/screens/adventure/world_map.h"
#include "tests/app/bounty_player.h"
#include "ui/help_sheet.h"

namespace regalia::bounty::adventure {
namespace {

class BountyGame : public BountyPlayer {
protected:
    template <class Sheet>
    void open_and_close(std::string_view id, SDL_Keycode key) {
        SCOPED_TRACE(id);
        click(id);
        EXPECT_TRUE(is_on_top<Sheet>());
        click("done");
        EXPECT_TRUE(is_on_the_map());
        strike(key);
        EXPECT_TRUE(is_on_top<Sheet>());
        strike(SDLK_ESCAPE);
        EXPECT_TRUE(is_on_the_map());
    }
};

TEST_F(BountyGame, AHeroIsMadeWithClassDifficultyAndOptions) {
    choose({"bounty", "class.sorceress", "difficulty.hard", "real_time", "troop_cast", "orb_bug",
            "begin"});
    EXPECT_EQ(hero().hero_class, HeroClass::sorceress);
    EXPECT_EQ(hero().gold, 10'000);
    EXPECT_EQ(hero().army, (Army{{Troop::peasants, 30}, {Troop::sprites, 10}}));
    EXPECT_EQ(state().calendar.days_left, 400);
    const Options options = state().options;
    EXPECT_TRUE(options.real_time && options.troop_cast && options.orb_bug);
    choose("done");
    EXPECT_TRUE(is_on_the_map());
}

TEST_F(BountyGame, TheKeysAloneMakeAHeroAndReachTheKing) {
    choose("bounty");
    press({SDLK_TAB, SDLK_TAB, SDLK_RETURN});
    ASSERT_TRUE(is_on_top<HeroScreen>());
    for (int tab = 0; tab < 12; ++tab) strike(SDLK_TAB);
    press({SDLK_RETURN, SDLK_RETURN, SDLK_UP, SDLK_UP});
    EXPECT_EQ(hero().hero_class, HeroClass::paladin);
    EXPECT_EQ(state().calendar.days_left, 600);
    EXPECT_FALSE(state().options.real_time);
    EXPECT_TRUE(state().awaits(Choice::home));
}

TEST_F(BountyGame, TheKeyOfARefusedActionSaysWhy) {
    open();
    strike(SDLK_s);
    EXPECT_THAT(screen_text(), HasSubstr("aboard a boat"));
}

TEST_F(BountyGame, TheKeysAloneTravelByTheWorldMap) {
    open_at({28, 4});
    press(SDLK_m);
    // Past Close and the four continents comes the only place that is known, the port.
    for (int tab = 0; tab < 6; ++tab) strike(SDLK_TAB);
    press(SDLK_RETURN);
    EXPECT_TRUE(state().awaits(Choice::town));
}

TEST_F(BountyGame, EverySheetOpensAndClosesByMouseAndByKey) {
    open();
    open_and_close<ArmySheet>("army", SDLK_a);
    open_and_close<CharacterSheet>("hero", SDLK_h);
    open_and_close<SpellSheet>("spells", SDLK_b);
    open_and_close<Posters>("wanted", SDLK_v);
    open_and_close<PuzzleSheet>("puzzle", SDLK_p);
    open_and_close<WorldMap>("world", SDLK_m);
    open_and_close<Journal>("journal", SDLK_j);
    press(SDLK_F1);
    EXPECT_TRUE(is_on_top<ui::HelpSheet>());
    press({SDLK_F1, SDLK_ESCAPE});
    choose("resume");
    EXPECT_TRUE(is_on_the_map());
    EXPECT_EQ(Rules::hash(state()), Rules::hash(start));
}

TEST_F(BountyGame, AClickOnTheWorldMapTravels) {
    start.land().orb = true;
    open_at(open_lawn);
    press(SDLK_m);
    click_at(ui::TileView::filling(place_of("chart"), map_size).to_screen(centre_of({24, 33})));
    settle();
    EXPECT_EQ(where(), (Tile{24, 33}));
}

TEST_F(BountyGame, WaitingEndsTheWeekAndPaysTheArmy) {
    open();
    choose({"end_week", "no"});
    EXPECT_EQ(state().calendar.days_left, 600);
    press({SDLK_w, SDLK_RETURN});
    EXPECT_TRUE(is_on_top<WeekEndDialog>());
    EXPECT_EQ(state().calendar.days_left, 595);
    EXPECT_EQ(hero().gold, 7500 + 1000 - 20 * 5 - 2 * 25);
    EXPECT_THAT(screen_text(), HasSubstr("8,350"));
}

TEST_F(BountyGame, AJourneyGoesOnAfterTheWeeksEnd) {
    start.calendar = {.days_left = 596, .steps_left = 1};
    open_at(open_lawn);
    go_to({22, 30});
    EXPECT_TRUE(is_on_top<WeekEndDialog>());
    choose("done");
    EXPECT_EQ(where(), (Tile{22, 30}));
}

TEST_F(BountyGame, DismissingTheLastStackIsADefeat) {
    start.hero.siege_weapons = true;
    open_at(open_lawn);
    choose({"troops", "dismiss.archers", "yes", "dismiss.militia"});
    press(SDLK_RETURN);
    EXPECT_EQ(hero().army, (Army{{Troop::militia, 20}})) << "Enter alone must not agree";
    choose({"yes", "done"});
    EXPECT_TRUE(is_on_the_map());
    EXPECT_EQ(where(), home_doorstep);
    EXPECT_EQ(hero().army, (Army{{Troop::peasants, 20}}));
    EXPECT_FALSE(hero().siege_weapons);
}

TEST_F(BountyGame, AGameSavedInABattleLoadsInIt) {
    add_foe(open_lawn + Direction::north, {{Troop::peasants, 10}});
    open_at(open_lawn);
    press({SDLK_UP, SDLK_RETURN, SDLK_w});
    const Hash saved = Rules::hash(state());
    choose({"menu", "save", "confirm"});

    relaunch();
    choose({"load", "confirm"});
    EXPECT_EQ(Rules::hash(state()), saved);
    resolve_battle();
    EXPECT_TRUE(is_on_the_map());
    EXPECT_EQ(hero().gold, 7500 + 10 * 5);
}

TEST_F(BountyGame, ClosingTheWindowInATownAutosavesTheVisit) {
    open_at(port_gate);
    press(SDLK_DOWN);
    close_window();
    relaunch();
    choose({"load", "confirm", "hire_boat"});
    EXPECT_TRUE(state().boat);
}

TEST_F(BountyGame, DiggingCostsTenDaysInVainAndWinsOnTheSpot) {
    start.scepter = {0, open_lawn + Direction::east};
    open_at(open_lawn);
    choose({"search", "yes"});
    EXPECT_EQ(state().calendar.days_left, 590);
    choose({"done", "done", "done"});
    press({SDLK_RIGHT, SDLK_d, SDLK_RETURN});
    EXPECT_EQ(state().outcome, Outcome::won);
    EXPECT_TRUE(is_on_top<Ending>());
    choose({"again", "begin"});
    EXPECT_FALSE(state().outcome);
}

TEST_F(BountyGame, TheLastDayLosesTheGame) {
    start.calendar = {.days_left = 1, .steps_left = 1};
    open_at(open_lawn);
    press(SDLK_RIGHT);
    EXPECT_EQ(state().outcome, Outcome::lost);
    EXPECT_TRUE(is_on_top<Ending>());
    choose("title");
    EXPECT_TRUE(has("bounty"));
}

/// Gives seeded input at random, and checks that the game stays sound.
class BountyMonkey : public BountyPlayer {
protected:
    BountyMonkey() { enrich(); }

    void enrich() {
        start.hero.knows_magic = start.hero.siege_weapons = true;
        for (int spell = 0; spell < spell_count; ++spell)
            start.hero.spells[static_cast<Spell>(spell)] = 3;
    }

    void run_amok(std::uint64_t seed) {
        Random random(seed);
        app().preferences().animation = true;
        for (int move = 0; move < 70; ++move) {
            if (!is_playing()) open();
            act(random);
            frames(1, 0.125F);
            ASSERT_THAT(screen_text(), testing::Not(HasSubstr("That did not work"))) << move;
            if (is_playing()) verify(state());
        }
    }

private:
    bool is_playing() {
        return app().is_running() && app().screens().size() > 1 &&
               dynamic_cast<const AdventureScreen*>(app().screens()[1].get()) != nullptr;
    }

    void act(Random& random) {
        static constexpr std::array<SDL_Keycode, 16> keys{
            SDLK_UP,     SDLK_UP,     SDLK_DOWN,   SDLK_LEFT,     SDLK_RIGHT, SDLK_HOME,
            SDLK_RETURN, SDLK_RETURN, SDLK_ESCAPE, SDLK_ESCAPE,   SDLK_TAB,   SDLK_TAB,
            SDLK_SPACE,  SDLK_F1,     SDLK_3,      SDLK_BACKSPACE};
        const int kind = random.below(10);
        if (kind < 4) return strike(keys[random.below(keys.size())]);
        if (kind < 6) return strike(SDLK_a + random.below(26));
        if (kind < 7) return type(std::to_string(random.below(1000)));
        click_at(ui::point_at(random.below(1280), random.below(720)),
                 random.percent(85) ? ui::Button::left : ui::Button::right);
    }
};

TEST_F(BountyMonkey, InATown) {
    open_at(port_gate);
    press(SDLK_DOWN);
    run_amok(1);
}

TEST_F(BountyMonkey, InASiege) {
    put_before_lair(0);
    open();
    press({SDLK_UP, SDLK_s});
    run_amok(2);
}

TEST_F(BountyMonkey, AmongFoesInRealTimeWithDaysRunningOut) {
    arrange({.options = {.real_time = true, .troop_cast = true}});
    enrich();
    start.calendar.days_left = 6;
    add_foe({32, 7});
    add_foe({28, 7}, {});
    open();
    run_amok(3);
}

}  // namespace
}  // namespace regalia::bounty::adventure
