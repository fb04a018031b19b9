#include "monarch/screens/pause_menu.h"

#include "monarch/screens/alliance_dialog.h"
#include "monarch/screens/help.h"
#include "monarch/screens/play_screen.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::monarch {

void PauseMenu::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::dialog(gui.canvas, "pictures/pause", "Paused", 250);
    const ui::Rect options = room.cut_bottom(28, 10).inset(40, 0);
    const auto item = [&](std::string_view id, int index, const ui::ButtonLook& look) {
        return ui::button(gui, id, room.row(index / 2, 4, 9).column(index % 2, 2, 12), look);
    };
    constexpr std::string_view kept = "This game is kept as an autosave.";
    const Refusal too_late = check(play_.state(), ChooseAlly{});

    if (item("resume", 0,
             {.label = "Resume",
              .icon = "icons/play",
              .key = SDLK_ESCAPE,
              .emphasis = ui::Emphasis::primary})) {
        shell.pop();
    }
    if (item("help", 1, {"How to play", "icons/help", SDLK_F1})) shell.open<Help>();
    if (item("save", 2, {"Save", "icons/save"})) shell.offer_to_save(play_.savable());
    if (item("load", 3, {"Load", "icons/load"})) shell.offer_to_load();
    if (item("alliance", 4,
             {.label = "Alliance", .icon = "icons/alliance", .why_not = too_late.value_or("")})) {
        shell.pop();
        shell.open<AllianceDialog>(play_);
    }
    if (item("restart", 5,
             {.label = "Restart stage",
              .icon = "icons/hourglass",
              .tip = kept,
              .why_not = why_not_restart(play_)})) {
        shell.open<ui::Notice>(
            ui::Notice::Text{"Begin the stage again?", std::string(kept), "Restart"},
            [this](ui::Shell& later) { restart_stage(later, play_); });
    }
    if (item("title", 6, {.label = "Title screen", .icon = "icons/home", .tip = kept}))
        shell.start_over(nullptr);
    if (item("quit", 7, {.label = "Quit", .icon = "icons/move", .tip = kept})) shell.quit();

    ui::Preferences& preferences = shell.preferences();
    ui::checkbox(gui, "animation", options.column(0, 2, 90), "Animation", preferences.animation);
    ui::checkbox(gui, "edge_scrolling", options.column(1, 2, 90), "Scroll at the edges",
                 preferences.edge_scrolling);
}

std::string_view why_not_restart(const Play& play) {
    return play.heading().scenario.empty() && play.start().tick > 0
               ? "This save does not hold the stage's opening."
               : "";
}

void restart_stage(ui::Shell& shell, const Play& play) {
    const std::string& scenario = play.heading().scenario;
    if (scenario.empty()) return begin_stage(shell, play.start(), play.heading());
    begin_shipped_stage(shell, scenario, play.state().day_limit - stage_days);
}

}  // namespace regalia::monarch
