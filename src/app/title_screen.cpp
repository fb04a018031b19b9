#include "app/title_screen.h"

#include "bounty/screens/battle/skirmish.h"
#include "monarch/screens/help.h"
#include "monarch/screens/stage_screen.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::app {

void TitleScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Canvas& canvas = gui.canvas;
    ui::backdrop(canvas, "pictures/title", 16.0F / 9);
    if (!gui.listening()) return;

    const ui::Rect window = canvas.bounds();
    ui::Rect room = ui::Rect::around({window.width * 0.2F, window.centre().y - 20}, 420, 560);
    canvas.sprite({"icons/crown"}, room.cut_top(84).middle(96));
    canvas.text("Regalia", room.cut_top(124),
                {112, ui::colors::bright_gold, ui::Align::centre, ui::Face::title, true});
    canvas.text("Four kingdoms, one crown", room.cut_top(36, 44),
                {25, ui::colors::ink, ui::Align::centre});

    room = room.inset(66, 0);
    if (ui::button(gui, "monarch", room.cut_top(62, 12),
                   {.label = "Play Monarch",
                    .icon = "icons/swords",
                    .key = SDLK_RETURN,
                    .emphasis = ui::Emphasis::primary,
                    .text_size = 28})) {
        monarch::open_stage_screen(shell);
    }
    const auto item = [&](std::string_view id, std::string_view label) {
        return ui::button(gui, id, room.cut_top(50, 12), {.label = label, .text_size = 23});
    };
    if (item("skirmish", "Skirmish")) bounty::open_skirmish_screen(shell);
    if (item("load", "Load a game")) shell.offer_to_load();
    if (item("help", "How to play")) monarch::open_help(shell);
    if (item("quit", "Quit")) shell.quit();

    canvas.text("Version " REGALIA_VERSION, window.inset(14, 8).cut_bottom(20),
                {15, ui::colors::cream});
}

}  // namespace regalia::app
