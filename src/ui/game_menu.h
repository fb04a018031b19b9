#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/screen.h"

namespace regalia::ui {

/// The button for a game's menu, which Escape also presses.
bool menu_button(Gui& gui, Rect rect);

/// What Escape opens over any game: resume, help, save, load, leave and the preferences.
class GameMenu final : public Screen {
public:
    struct Item {
        std::string id;
        std::string label;
        std::string icon;
        std::function<void(Shell&)> act;
        std::string why_not;
    };

    /// The game's own items come before those that leave it.
    GameMenu(Savable game, std::function<void(Shell&)> open_help,
             const std::vector<Item>& own_items = {});

    void frame(Gui& gui, Shell& shell) override;

private:
    std::vector<Item> items_;
};

}  // namespace regalia::ui
