#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>

#include "bounty/adventure/contracts.h"
#include "bounty/adventure/invariants.h"
#include "bounty/adventure/movement.h"
#include "bounty/adventure/setup.h"
#include "bounty/adventure/sight.h"
#include "bounty/formats/table_files.h"
#include "bounty/formats/world_file.h"
#include "bounty/screens/adventure/adventure_screen.h"
#include "bounty/screens/battle/battle_screen.h"
#include "tests/app/player.h"
#include "tests/bounty/adventure/scene.h"
#include "tests/support/sample_world.h"

namespace regalia::bounty::adventure {

using testing::HasSubstr;

/// Plays on the sample world's lawns. A test arranges `start`, opens it, and then only gives input.
class BountyPlayer : public test::Player {
protected:
    /// Town 13, of continent 0, is at (28, 2) with its boat at (28, 1).
    static constexpr int port = 13;
    static constexpr Tile port_gate{28, 3};
    static constexpr Tile home_doorstep{30, 9};
    static constexpr Tile open_lawn{20, 30};
    static constexpr Tile chest_site{2, 50};

    BountyPlayer() { arrange({}); }

    /// A new game with no foes about, and the scepter out of the way.
    void arrange(const adventure::Setup& setup) {
        static const SharedContent content = SharedContent::from_stored(
            {shipped_tables(), parse_world(test::SampleWorld().text(), "lawns", shipped_tables())});
        start = new_game(content, setup);
        for (Land& land : start.lands) land.foes.clear();
        start.scepter = {3, {63, 63}};
    }

    void put(Tile tile, Mount mount = Mount::foot) { place_hero(start, tile, mount); }

    void put_below(Site site) {
        site.tile = chest_site;
        start.land().remove_site(chest_site);
        start.land().sites.push_back(site);
        put(chest_site + Direction::south);
    }

    /// Returns the castle.
    int put_before_lair(int villain) {
        const int castle = castle_of(start, villain).value();
        put(doorstep_of(start.world().castles[castle].place.tile));
        return castle;
    }

    void add_foe(Tile tile, const Army& army = {{Troop::peasants, 3}}) {
        start.land().foes.push_back({.tile = tile, .friendly = army.empty(), .army = army});
    }

    void give_invincible_army() {
        start.hero.army = {{Troop::dragons, 100}, {Troop::demons, 100}};
        start.hero.leadership = start.hero.base_leadership = 20'000;
    }

    /// Opens `start` as a save of it would be.
    void open() {
        verify(start);
        app().preferences().animation = false;
        open_adventure(app(), start, {.title = "Lawns"});
        settle();
    }

    void open_at(Tile tile) {
        put(tile);
        open();
    }

    Quest& quest() { return screen<AdventureScreen>().quest(); }
    const State& state() { return quest().state(); }
    const Hero& hero() { return state().hero; }
    Tile where() { return hero().place.tile; }

    template <class S>
    bool is_on_top() {
        return dynamic_cast<const S*>(app().screens().back().get()) != nullptr;
    }

    bool is_on_the_map() { return is_on_top<AdventureScreen>(); }

    /// Draws frames until the hero stands still, or a screen over the map waits for the player.
    void settle() {
        for (int frame = 0; frame < 200; ++frame) {
            const ui::Screen* before = app().screens().back().get();
            frames(1, 0.125F);
            if (app().screens().back().get() == before && !is_busy()) return;
        }
        throw std::logic_error("the window never comes to rest:\n" + screen_text());
    }

    void press(SDL_Keycode key) {
        strike(key);
        settle();
    }

    void press(std::initializer_list<SDL_Keycode> keys) {
        for (const SDL_Keycode key : keys) press(key);
    }

    void choose(std::string_view id) {
        click(id);
        settle();
    }

    void choose(std::initializer_list<const char*> ids) {
        for (const char* id : ids) choose(id);
    }

    ui::Point on_screen(Tile tile) { return quest().camera.view().to_screen(centre_of(tile)); }

    void go_to(Tile tile) {
        click_at(on_screen(tile));
        settle();
    }

    /// Quick-resolves the battle on the screen, and closes its result.
    void resolve_battle() {
        ASSERT_TRUE(is_on_top<BattleScreen>()) << screen_text();
        click("resolve");
        if (has("yes")) click("yes");
        wait_until([&] { return has("continue"); }, 50);
        choose("continue");
    }

    State start;

private:
    bool is_busy() {
        return is_on_the_map() &&
               (quest().journey || quest().is_waiting() || !quest().is_ready_to_step());
    }
};

}  // namespace regalia::bounty::adventure
