#include "monarch/screens/play_screen.h"

#include <cmath>
#include <utility>

#include "monarch/formats/stage_file.h"
#include "monarch/screens/alliance_dialog.h"
#include "monarch/screens/bottom_bar.h"
#include "monarch/screens/end_screen.h"
#include "monarch/screens/help.h"
#include "monarch/screens/look.h"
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
    if (gui.listening()) show_banners(gui, map);
    show_top_bar(gui, shell, play_, top);
    show_side(gui, play_, side);
    show_bottom_bar(gui, shell, play_, bottom);
}

void PlayScreen::leave(ui::Shell& shell) {
    if (play_.has_advanced() && !play_.state().ending) shell.autosave(play_.savable());
}

void PlayScreen::show_banners(ui::Gui& gui, ui::Rect map) {
    ui::Rect room = map.inset(10);
    if (play_.alarm.showing()) show_alarm(gui, map, room.cut_top(ui::banner_height, 8));
    if (play_.pace.paused) {
        const std::string_view text = play_.state().tick == 0
                                          ? "Look around and give orders, then press Space to start"
                                          : "Paused · Space goes on";
        const ui::Rect banner =
            ui::draw_banner(gui.canvas, room.cut_top(ui::banner_height, 8), text, ui::colors::wood);
        if (gui.touch("start", banner, ui::Focus::never).clicked) play_.pace.paused = false;
    }
    if (play_.message.showing()) {
        ui::draw_banner(gui.canvas, room.cut_top(ui::banner_height), play_.message.text(),
                        ui::colors::timber);
    }
}

void PlayScreen::show_alarm(ui::Gui& gui, ui::Rect map, ui::Rect strip) {
    const float pulse = 0.6F + 0.3F * std::sin(play_.breeze_seconds * 8);
    for (const float width : {16.0F, 10.0F, 5.0F})
        gui.canvas.outline(map, width, ui::rgb(0xe02a20).faded(pulse / 2));

    const ui::Rect banner = ui::draw_banner(gui.canvas, strip, play_.alarm.text(), ui::colors::bad);
    const Unit* leader = play_.state().leader_of(player_side);
    if (gui.touch("alarm", banner, ui::Focus::never).clicked && leader != nullptr) {
        play_.camera.glide_to(centre_of(leader->at));
    }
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

void begin_stage(ui::Shell& shell, const State& opening, const Heading& heading) {
    auto screen = std::make_unique<PlayScreen>(opening, heading);
    Play& play = screen->play();
    shell.start_over(std::move(screen));
    shell.open<AllianceDialog>(play);
}

void begin_shipped_stage(ui::Shell& shell, const std::string& name, int carried_days) {
    const Stage stage = find_stage(name);
    const Setup setup{.seed = shell.next_seed(), .carried_days = carried_days};
    begin_stage(shell, new_game(stage, setup), {stage.name, name});
}

void resume_stage(ui::Shell& shell, const State& state, const Heading& heading) {
    auto screen = std::make_unique<PlayScreen>(state, heading);
    if (state.ending)
        screen->play().announcements = {state.ending->won ? EventKind::won : EventKind::lost};
    shell.start_over(std::move(screen));
}

}  // namespace regalia::monarch
