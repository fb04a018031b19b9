#include "monarch/screens/pause_menu.h"

#include "monarch/screens/alliance_dialog.h"
#include "monarch/screens/help.h"
#include "monarch/screens/play_screen.h"
#include "ui/dialog.h"
#include "ui/game_menu.h"

namespace regalia::monarch {

void open_pause_menu(ui::Shell& shell, Play& play) {
    const auto choose_ally = [&play](ui::Shell& later) {
        later.pop();
        later.open<AllianceDialog>(play);
    };
    const auto ask_to_restart = [&play](ui::Shell& later) {
        later.open<ui::Notice>(ui::Notice::Text{"Begin the stage again?",
                                                "This game is kept as an autosave.", "Restart"},
                               [&play](ui::Shell& then) { restart_stage(then, play); });
    };
    const std::vector<ui::GameMenu::Item> items{
        {"alliance", "Alliance", "icons/alliance", choose_ally,
         std::string(check(play.state(), ChooseAlly{}).value_or(""))},
        {"restart", "Restart stage", "icons/hourglass", ask_to_restart,
         std::string(why_not_restart(play))}};
    shell.open<ui::GameMenu>(play.savable(), open_help, items);
}

std::string_view why_not_restart(const Play& play) {
    return play.heading().scenario.empty() && play.start().tick > 0
               ? "This save does not hold the stage's opening."
               : "";
}

void restart_stage(ui::Shell& shell, const Play& play) {
    const std::string& scenario = play.heading().scenario;
    if (scenario.empty()) return begin_stage(shell, play.start(), play.heading(), play.briefing);
    begin_shipped_stage(shell, scenario, play.state().day_limit - stage_days);
}

}  // namespace regalia::monarch
