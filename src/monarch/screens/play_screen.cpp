#include "monarch/screens/play_screen.h"

#include <utility>

#include "monarch/formats/stage_file.h"
#include "monarch/screens/alliance_dialog.h"
#include "monarch/screens/bottom_bar.h"
#include "monarch/screens/end_screen.h"
#include "monarch/screens/help.h"
#include "monarch/screens/order_panel.h"
#include "monarch/screens/overview.h"
#include "monarch/screens/top_bar.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr float side_width = 292;
constexpr float top_bar_height = 48;
constexpr float bottom_bar_height = 44;

void show_side(ui::Gui& gui, Play& play, ui::Rect side) {
    ui::Rect room = side.inset(8);
    show_minimap(gui, play, room.cut_top(208, 8));
    show_kingdoms(gui, play, room.cut_top(136, 8));
    show_order_panel(gui, play, room.cut_top(std::min(room.height, 420.0F)));
}

/// Escape undoes one thing at a time, and opens the menu only when there is nothing to undo.
void back_out(ui::Gui& gui, Play& play) {
    if (gui.has_focus() && gui.take_key(SDLK_ESCAPE)) gui.drop_focus();
    if (play.aiming && gui.take_key(SDLK_ESCAPE)) play.aiming.reset();
    if (!play.selection.empty() && gui.take_key(SDLK_ESCAPE)) play.selection.clear();
}

}  // namespace

PlayScreen::PlayScreen(const State& start, Heading heading) : play_(start, std::move(heading)) {}

void PlayScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    if (gui.listening()) {
        play_.advance(gui.seconds(), shell.preferences());
        if (play_.is_moving()) gui.keep_moving();
        announce(shell);
    }
    back_out(gui, play_);
    if (gui.take_key(SDLK_F1)) open_help(shell);

    ui::Rect map = gui.canvas.bounds();
    const ui::Rect side = map.cut_right(side_width);
    const ui::Rect top = map.cut_top(top_bar_height);
    const ui::Rect bottom = map.cut_bottom(bottom_bar_height);
    gui.canvas.outline(map.inset(-2), 2, ui::colors::gold);
    map_.frame(gui, shell, map);
    show_top_bar(gui, shell, play_, top);
    show_side(gui, play_, side);
    show_bottom_bar(gui, shell, play_, bottom);
}

void PlayScreen::leave(ui::Shell& shell) {
    // A stage that was only looked at must not push a real game out of the autosaves.
    if (play_.has_begun() && !play_.state().ending) shell.autosave(play_.savable());
}

void PlayScreen::announce(ui::Shell& shell) {
    if (play_.announcements.empty()) return;
    const EventKind kind = play_.announcements.front();
    play_.announcements.pop_front();
    if (kind == EventKind::alliances_ended) {
        shell.open<ui::Notice>(
            ui::Notice::Text{"The alliances are broken",
                             "Two kingdoms have fallen. The last two must now fight it out."});
    } else if (kind == EventKind::time_up) {
        shell.open<ui::Notice>(ui::Notice::Text{
            "The days have run out", "You may fight on, but a victory now will score nothing.",
            "Fight on"});
    } else {
        play_.pace.paused = true;
        open_end_screen(shell, play_);
    }
}

void begin_stage(ui::Shell& shell, const State& opening, const Heading& heading,
                 const std::string& briefing) {
    auto screen = std::make_unique<PlayScreen>(opening, heading);
    Play& play = screen->play();
    play.briefing = briefing;
    shell.start_over(std::move(screen));
    shell.open<AllianceDialog>(play);
}

void begin_shipped_stage(ui::Shell& shell, const std::string& name, int carried_days) {
    const Stage stage = find_stage(name);
    const Setup setup{.seed = shell.next_seed(), .carried_days = carried_days};
    begin_stage(shell, new_game(stage, setup), {stage.name, name}, stage.briefing);
}

void resume_stage(ui::Shell& shell, const State& state, const Heading& heading) {
    auto screen = std::make_unique<PlayScreen>(state, heading);
    if (state.ending) {
        screen->play().announcements = {state.ending->won ? EventKind::won : EventKind::lost};
    }
    shell.start_over(std::move(screen));
}

}  // namespace regalia::monarch
