#include "app/title_screen.h"

#include "app/open_file.h"
#include "bounty/formats/world_file.h"
#include "bounty/screens/adventure/hero_screen.h"
#include "bounty/screens/battle/skirmish.h"
#include "monarch/screens/stage_screen.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::app {
namespace {

struct GameLook {
    std::string_view name;
    std::string_view picture;
    std::string_view blurb;
};

bool game_button(ui::Gui& gui, std::string_view id, ui::Rect rect, const GameLook& game) {
    const bool pressed = ui::button(gui, id, rect, {.emphasis = ui::Emphasis::primary});
    ui::Rect room = rect.inset(10, 7);
    gui.canvas.sprite({game.picture}, room.cut_left(room.height, 10).moved({0, -2}));
    gui.canvas.text(game.name, room.cut_top(40),
                    {32, ui::colors::cream, ui::Align::left, ui::Face::heading});
    gui.canvas.text(game.blurb, room.cut_top(22), {18, ui::colors::cream});
    return pressed;
}

}  // namespace

void TitleScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Canvas& canvas = gui.canvas;
    ui::backdrop(canvas, "pictures/title", 16.0F / 9);
    if (!gui.listening()) return;

    const ui::Rect window = canvas.bounds();
    ui::Rect room = ui::Rect::around({window.width * 0.19F, window.centre().y - 20}, 380, 580);
    canvas.sprite({"icons/crown"}, room.cut_top(84).middle(96));
    canvas.text("Regalia", room.cut_top(130, 30),
                {112, ui::colors::bright_gold, ui::Align::centre, ui::Face::title, true});

    room = room.inset(14, 0);
    if (game_button(gui, "monarch", room.cut_top(86, 12),
                    {"Monarch", "monarch/leader", "A war of four kingdoms"})) {
        monarch::open_stage_screen(shell);
    }
    if (game_button(gui, "bounty", room.cut_top(86, 12),
                    {"Bounty", "bounty/heroes/paladin", "The hunt for a buried scepter"})) {
        shell.open<bounty::adventure::HeroScreen>(bounty::adventure::shipped_content());
    }
    show_lesser_buttons(gui, shell, room);
    canvas.text("Version " REGALIA_VERSION, window.inset(14, 8).cut_bottom(20),
                {15, ui::colors::cream});
}

void TitleScreen::show_lesser_buttons(ui::Gui& gui, ui::Shell& shell, ui::Rect room) const {
    const ui::Rect upper = room.cut_top(50, 12);
    const ui::Rect lower = room.cut_top(50);
    const std::optional<Path> newest = saves_.newest();
    if (ui::button(gui, "continue", upper.column(0, 2, 12),
                   {"Continue", "icons/play", SDLK_RETURN, "Open the newest save.",
                    newest ? "" : "No games are saved yet."})) {
        read_saved_game(*newest).resume(shell);
    }
    if (ui::button(gui, "load", upper.column(1, 2, 12), {"Load", "icons/load"}))
        shell.offer_to_load();
    if (ui::button(
            gui, "skirmish", lower.column(0, 2, 12),
            {"Skirmish", "icons/swords", {}, "One of Bounty’s battles, between any two armies."})) {
        bounty::open_skirmish_screen(shell);
    }
    if (ui::button(gui, "quit", lower.column(1, 2, 12), {"Quit", "icons/move"})) shell.quit();
}

}  // namespace regalia::app
