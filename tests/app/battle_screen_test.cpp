#include "bounty/screens/battle/battle_screen.h"

#include <gmock/gmock.h>

#include "bounty/screens/battle/skirmish.h"
#include "tests/app/player.h"
#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

class BattleWindow : public test::Player {
protected:
    void open(const battle::Setup& setup) {
        app().preferences().animation = false;
        app().push(skirmish_battle(Scene(setup).battle));
        frames(3);
    }

    const Fight& fight() { return screen<BattleScreen>().fight(); }
    const Battle& state() { return fight().battle(); }
    bool shows(std::string_view text) { return screen_text().find(text) != std::string::npos; }
};

TEST_F(BattleWindow, PointingForecastsAndClickingWalksUpAndStrikes) {
    open(setup_of({{pikemen, 100}, {militia, 1, 0, 4}}, {{dwarves, 50, 2, 0}}));
    point_at(place_of("cell.2.0").centre());
    frames(2);
    EXPECT_TRUE(shows("Kills 5–10") && shows("You lose 5–10")) << screen_text();
    click("cell.2.0");
    EXPECT_EQ(state()[ours()].cell, cell_at(1, 0));
    EXPECT_LE(state()[theirs()].count, 45);
}

TEST_F(BattleWindow, KeysAloneWinABattleAndCloseIt) {
    open(setup_of({{archers, 50}, {militia, 1}}, {{peasants, 5}}));
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RETURN}) strike(key);
    EXPECT_EQ(state()[ours()].cell, cell_at(1, 0));
    for (const SDL_Keycode key : {SDLK_t, SDLK_RETURN}) strike(key);
    wait(1);
    EXPECT_TRUE(shows("The spoils come to 25 gold.")) << screen_text();
    strike(SDLK_RETURN);
    EXPECT_EQ(app().screens().size(), 1);
}

TEST_F(BattleWindow, EscapeCancelsAimingAndKeepsTheSpell) {
    auto setup = setup_of({{militia, 1}}, {{ogres, 5}});
    setup.hero.spell_power = 0;
    open(setup);
    click("cast");
    frames(2);
    EXPECT_TRUE(shows("At spell power 0"));
    click("teleport");
    click("cell.5.0");
    strike(SDLK_ESCAPE);
    EXPECT_FALSE(fight().aim);
    EXPECT_EQ(state().hero.spells[Spell::teleport], 9);
    for (const char* id : {"cast", "teleport", "cell.5.0", "cell.3.3"}) click(id);
    EXPECT_EQ(state()[theirs()].cell, cell_at(3, 3));
}

TEST_F(BattleWindow, OrdersDoNotWaitForTheAnimation) {
    open(setup_of({{militia, 9}}, {{zombies, 5}}));
    app().preferences().animation = true;
    strike(SDLK_p);
    ASSERT_TRUE(fight().playback.is_behind());
    strike(SDLK_p);
    EXPECT_EQ(state().round, 3);
}

TEST_F(BattleWindow, AnArmyOutOfControlIsSeenToFight) {
    auto setup = setup_of({{wolves, 50}}, {{peasants, 1}});
    setup.hero.leadership = 0;
    const Scene scene(setup);
    ASSERT_TRUE(scene.battle.won());
    app().push(skirmish_battle(scene.battle, scene.events));
    frames(3);
    EXPECT_EQ(fight().playback.shown()[ours()].cell, cell_at(0, 0));
    EXPECT_EQ(fight().playback.shown()[theirs()].count, 1);
    strike(SDLK_SPACE);
    wait(1);
    EXPECT_TRUE(shows("Your wolves are out of control.") && has("continue"));
}

TEST_F(BattleWindow, QuickResolveHandsBackAStalledBattle) {
    open(setup_of({{trolls, 1}}, {{trolls, 1}}));
    click("resolve");
    EXPECT_TRUE(shows("would win about 0% of the time"));
    click("yes");
    frames(2);
    EXPECT_FALSE(state().ending);
    EXPECT_TRUE(shows("Neither side is getting anywhere"));
    click("give_up");
    click("yes");
    EXPECT_EQ(state().ending, Ending::gave_up);
}

TEST_F(BattleWindow, ASkirmishIsSetUpSavedAndLoaded) {
    for (const char* id : {"skirmish", "enemy.1", "dragons", "enemy.1.count"}) click(id);
    type("123");
    for (const char* id : {"siege", "fight", "wait"}) click(id);
    EXPECT_EQ(state()[theirs(1)].troop, dragons);
    EXPECT_EQ(state()[theirs(1)].count, 123);
    EXPECT_TRUE(state().siege);
    const Hash saved = Rules::hash(state());
    for (const char* id : {"menu", "save"}) click(id);
    strike(SDLK_RETURN);

    relaunch();
    for (const char* id : {"load", "confirm"}) click(id);
    EXPECT_EQ(Rules::hash(state()), saved);
}

}  // namespace
}  // namespace regalia::bounty::battle
