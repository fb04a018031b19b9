#pragma once

#include <gmock/gmock.h>

#include <string>

#include "app/open_file.h"
#include "monarch/screens/look.h"
#include "monarch/screens/play_screen.h"
#include "tests/app/player.h"

namespace regalia::test {

using monarch::Order;
using monarch::Tile;
using testing::HasSubstr;
using testing::Not;

/// Small enough to lie wholly in the opening view. Rock keeps the rivals out of the way.
inline constexpr std::string_view drill_stage = R"(name = "Drill"
units = [
    {side = 0, x = 7, y = 3, strength = 3200, order = "standby", facing = "east"},
    {side = 0, x = 7, y = 6, strength = 400, order = "standby", facing = "east"},
]
map = '''
^^^^^^^^^^^^^^^^^^^^^^^^^^
^:::::::::::~::^:::^:::^^^
^::1::::::::~::^:2:^:3:^^^
^:::::::::::~::^:::^:::^^^
^:::::::::f:~::^^^^^^^^^^^
^:::::::::::~::^B^C^D^:::^
^:aaa:::::::~::^^^^^^^:4:^
^:aAa::::.::~:o^^^^^^^:::^
^:aaa:::::::~::^^^^^^^^^^^
^^^^^^^^^^^^^^^^^^^^^^^^^^
'''
)";

class MonarchPlayer : public Player {
protected:
    static constexpr Tile army{7, 3};
    static constexpr Tile squad{7, 6};

    /// Opens a stage as the command line does, and declines an ally.
    void open_stage(std::string_view stage = drill_stage) {
        app::open_file(app(), folder.write("stage.toml", stage));
        frames(2);
        click("done");
    }

    monarch::Play& play() { return screen<monarch::PlayScreen>().play(); }
    const monarch::State& state() { return play().state(); }
    ui::Point on_screen(Tile tile) {
        return play().camera.view().to_screen(monarch::centre_of(tile));
    }
    void click_tile(Tile tile, ui::Button button = ui::Button::left) {
        click_at(on_screen(tile), button);
    }

    const monarch::Unit& unit_at(Tile tile) {
        const monarch::Unit* unit = state().units.at(tile);
        if (unit == nullptr) throw std::logic_error("no unit is there");
        return *unit;
    }

    std::size_t selected() { return play().selection.units(state()).size(); }

    void slide_to_end(std::string_view id) {
        const ui::Rect slider = place_of(id);
        drag(slider.centre(), {slider.right() + 20, slider.centre().y});
    }
};

}  // namespace regalia::test
