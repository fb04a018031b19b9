#include "monarch/screens/top_bar.h"

#include <fmt/core.h>

#include "monarch/rules/tax.h"
#include "monarch/screens/pause_menu.h"
#include "monarch/screens/tile_notes.h"
#include "ui/game_menu.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr ui::TextStyle bar_text{19, ui::colors::parchment};
constexpr int days_of_warning = 200;

ui::TextStyle bar_text_warning_if(bool warning) {
    return {bar_text.size, warning ? ui::colors::bright_bad : bar_text.color};
}

void show_days(ui::Gui& gui, const State& state, ui::Rect rect) {
    const std::string text =
        state.days_left() == 0 ? "Out of time" : ui::counted(state.days_left(), "day") + " left";
    ui::icon_label(gui.canvas, "icons/hourglass", text, rect,
                   bar_text_warning_if(state.days_left() < days_of_warning));
    ui::explain(gui, "days", rect,
                fmt::format("Day {} of {}. Days left at victory carry over to the next stage.",
                            ui::grouped(state.days_used() + 1), ui::grouped(state.day_limit)));
}

void show_funds(ui::Gui& gui, const State& state, ui::Rect rect) {
    bool short_of_funds = false;
    for (const Unit& unit : state.units) {
        short_of_funds = short_of_funds || (is_players(unit) && unit.stall == Stall::no_funds);
    }
    ui::icon_label(gui.canvas, "icons/coin", ui::grouped(state.kingdom(player_side).funds), rect,
                   bar_text_warning_if(short_of_funds));
    ui::explain(gui, "funds", rect, "Funds pay for bases, bridges, barricades and large armies.");
}

void show_tax(ui::Gui& gui, Play& play, ui::Rect rect) {
    const Kingdom& kingdom = play.state().kingdom(player_side);
    const std::string trouble = tax_trouble(play.state(), player_side);
    int rate = tax_rate_of(kingdom);

    const ui::Rect warning = rect.cut_left(22, 3);
    if (!trouble.empty()) {
        gui.canvas.sprite({"icons/warning"}, warning.middle(22));
        ui::explain(gui, "tax.trouble", warning, trouble);
    }
    gui.canvas.text(fmt::format("Tax {}", rate), rect.cut_left(56),
                    bar_text_warning_if(!trouble.empty()));

    const bool automatic = !kingdom.tax_rate;
    const ui::Rect toggle = rect.cut_right(52, 4).inset(0, 2);
    if (ui::slider(gui, "tax", rect, rate, max_tax_rate,
                   "Tax turns people into funds. The higher it is, the slower your bases grow.")) {
        play.submit(SetTax{player_side, rate});
    }
    if (ui::button(gui, "tax.auto", toggle,
                   {.label = "Auto",
                    .tip = automatic ? "Automatic tax is on: the rate rises as funds fall."
                                     : "Let the rate follow your funds.",
                    .emphasis = automatic ? ui::Emphasis::chosen : ui::Emphasis::plain,
                    .text_size = 16})) {
        play.submit(SetTax{player_side, automatic ? std::optional(rate) : std::nullopt});
    }
}

void show_speed(ui::Gui& gui, Pace& pace, ui::Rect rect) {
    if (ui::button(gui, "pause", rect.cut_left(40, 8),
                   {.icon = pace.paused ? "icons/play" : "icons/pause",
                    .key = SDLK_SPACE,
                    .tip = pace.paused ? "Start the clock." : "Pause. Orders can still be given.",
                    .emphasis = pace.paused ? ui::Emphasis::primary : ui::Emphasis::plain,
                    .text_size = 16})) {
        pace.paused = !pace.paused;
    }
    if (gui.take_repeating_key(SDLK_COMMA)) --pace.speed;
    if (gui.take_repeating_key(SDLK_PERIOD)) ++pace.speed;
    const ui::Rect label = rect.cut_left(76);
    ui::slider(gui, "speed", rect, pace.speed, max_speed,
               "How fast the days pass. At 30, a whole stage takes seconds.  [ , and . ]");
    gui.canvas.text(fmt::format("Speed {}", pace.speed), label, bar_text);
}

}  // namespace

void show_top_bar(ui::Gui& gui, ui::Shell& shell, Play& play, ui::Rect bar) {
    ui::Rect room = bar.inset(8, 6);
    if (ui::menu_button(gui, room.cut_left(40, 10))) open_pause_menu(shell, play);
    const ui::Rect speed = room.cut_right(236, 16);
    const ui::Rect tax = room.cut_right(240, 2);
    show_funds(gui, play.state(), room.cut_right(96, 8));
    show_days(gui, play.state(), room.cut_right(156, 10));
    gui.canvas.text(play.heading().title, room,
                    {24, ui::colors::bright_gold, ui::Align::left, ui::Face::heading});
    show_tax(gui, play, tax);
    show_speed(gui, play.pace, speed);
}

}  // namespace regalia::monarch
