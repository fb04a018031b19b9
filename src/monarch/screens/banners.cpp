#include "monarch/screens/banners.h"

#include <cmath>

#include "monarch/screens/look.h"

namespace regalia::monarch {
namespace {

void show_alarm(ui::Gui& gui, Play& play, ui::Rect map, ui::Rect strip) {
    const float pulse = 0.6F + 0.3F * std::sin(play.breeze_seconds * 8);
    for (const float width : {16.0F, 10.0F, 5.0F}) {
        gui.canvas.outline(map, width, ui::rgb(0xe02a20).faded(pulse / 2));
    }

    const ui::Rect banner = ui::draw_banner(gui.canvas, strip, play.alarm.text(), ui::colors::bad);
    const Unit* leader = play.state().leader_of(player_side);
    if (gui.touch("alarm", banner, ui::Focus::never).clicked && leader != nullptr) {
        play.camera.glide_to(centre_of(leader->at));
    }
}

}  // namespace

void show_banners(ui::Gui& gui, Play& play, ui::Rect map) {
    ui::Rect room = map.inset(10);
    if (play.alarm.showing()) show_alarm(gui, play, map, room.cut_top(ui::banner_height, 8));
    if (play.pace.paused) {
        const std::string_view text = play.state().tick == 0
                                          ? "Look around and give orders, then press Space to start"
                                          : "Paused · press Space";
        const ui::Rect banner =
            ui::draw_banner(gui.canvas, room.cut_top(ui::banner_height, 8), text, ui::colors::wood);
        if (gui.touch("start", banner, ui::Focus::never).clicked) play.pace.paused = false;
    }
    if (play.message.showing()) {
        ui::draw_banner(gui.canvas, room.cut_top(ui::banner_height), play.message.text(),
                        ui::colors::timber);
    }
}

}  // namespace regalia::monarch
