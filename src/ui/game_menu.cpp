#include "ui/game_menu.h"

#include <utility>

#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::ui {

bool menu_button(Gui& gui, Rect rect) {
    return button(gui, "menu", rect,
                  {.icon = "icons/menu",
                   .key = SDLK_ESCAPE,
                   .tip = "Save, load, help and options.",
                   .text_size = 16});
}

GameMenu::GameMenu(Savable game, std::function<void(Shell&)> open_help,
                   const std::vector<Item>& own_items)
    : items_{{"resume", "Resume", "icons/play", [](Shell& shell) { shell.pop(); }},
             {"help", "How to play", "icons/help", std::move(open_help)},
             {"save", "Save", "icons/save",
              [game = std::move(game)](Shell& shell) { shell.offer_to_save(game); }},
             {"load", "Load", "icons/load", [](Shell& shell) { shell.offer_to_load(); }}} {
    items_.insert(items_.end(), own_items.begin(), own_items.end());
    items_.push_back({"title", "Autosave and leave", "icons/home",
                      [](Shell& shell) { shell.start_over(nullptr); }});
    items_.push_back(
        {"quit", "Autosave and quit", "icons/move", [](Shell& shell) { shell.quit(); }});
}

void GameMenu::frame(Gui& gui, Shell& shell) {
    const int count = static_cast<int>(items_.size());
    const int rows = (count + 1) / 2;
    Rect room = dialog(gui.canvas, "pictures/pause", "Paused", static_cast<float>(rows) * 55 + 30);
    const Rect options = room.cut_bottom(28, 10).inset(40, 0);
    for (int index = 0; index < count; ++index) {
        const Item& item = items_[index];
        const ButtonLook look{.label = item.label,
                              .icon = item.icon,
                              .key = index == 0 ? SDLK_RETURN : SDLK_UNKNOWN,
                              .why_not = item.why_not,
                              .emphasis = index == 0 ? Emphasis::primary : Emphasis::plain};
        if (button(gui, item.id, room.row(index / 2, rows, 9).column(index % 2, 2, 12), look)) {
            item.act(shell);
        }
    }
    if (gui.take_key(SDLK_ESCAPE)) shell.pop();
    Preferences& preferences = shell.preferences();
    checkbox(gui, "animation", options.column(0, 2, 0), "Animation", preferences.animation);
    checkbox(gui, "edge_scrolling", options.column(1, 2, 0), "Edge scrolling in Monarch",
             preferences.edge_scrolling);
}

}  // namespace regalia::ui
