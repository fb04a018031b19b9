#include "bounty/screens/adventure/adventure_screen.h"

#include "bounty/screens/adventure/action_bar.h"
#include "bounty/screens/adventure/choices.h"
#include "bounty/screens/adventure/ending.h"
#include "bounty/screens/adventure/help.h"
#include "bounty/screens/adventure/quest_battle.h"
#include "bounty/screens/adventure/status_panels.h"

namespace regalia::bounty::adventure {

void AdventureScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    if (gui.listening()) {
        quest_.advance(gui.seconds(), shell.preferences());
        if (quest_.is_moving() || quest_.is_waiting()) gui.keep_moving();
        // While something waits to be shown, no key or button may act in its place.
        gui.set_listening(!quest_.is_waiting());
        if (quest_.is_step_shown()) open_what_waits(shell);
    }
    if (gui.listening()) {
        if (quest_.journey && gui.take_key(SDLK_ESCAPE)) quest_.journey.reset();
        if (gui.has_focus() && gui.take_key(SDLK_ESCAPE)) gui.drop_focus();
        if (gui.take_key(SDLK_F1)) open_help(shell);
        keys_.follow(gui, quest_);
        travel_on(quest_);
    }
    draw(gui, shell);
}

void AdventureScreen::leave(ui::Shell& shell) {
    if (quest_.has_begun() && !quest_.state().outcome) shell.autosave(quest_.savable());
}

void AdventureScreen::open_what_waits(ui::Shell& shell) {
    const State& state = quest_.state();
    if (quest_.tell_news(shell)) return;
    if (state.outcome) {
        shell.open<Ending>(state);
    } else if (state.battle) {
        shell.push(battle_screen_for(quest_));
    } else if (state.pending) {
        shell.open<ChoiceDialog>(quest_);
    }
}

void AdventureScreen::draw(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect map = gui.canvas.bounds();
    const ui::Rect bottom = map.cut_bottom(50);
    const ui::Rect side = map.cut_right(292);
    const ui::Rect top = map.cut_top(48);
    gui.canvas.outline(map.inset(-2), 2, ui::colors::gold);
    land_.frame(gui, shell, map);
    if (gui.listening() && (quest_.message.showing() || quest_.paused)) {
        ui::draw_banner(gui.canvas, map.inset(10).cut_top(ui::banner_height),
                        quest_.message.showing() ? quest_.message.text() : "Paused · press Space",
                        ui::colors::wood);
    }
    show_status_bar(gui, shell, quest_, top);
    show_side_panels(gui, shell, quest_, side);
    show_action_bar(gui, shell, quest_, bottom);
}

void open_adventure(ui::Shell& shell, const State& state, const Heading& heading) {
    shell.start_over(std::make_unique<AdventureScreen>(state, heading));
}

}  // namespace regalia::bounty::adventure
