#include "bounty/screens/adventure/status_panels.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/army_sheet.h"
#include "bounty/screens/adventure/countryside.h"
#include "bounty/screens/adventure/help.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "bounty/screens/adventure/posters.h"
#include "ui/game_menu.h"
#include "ui/numbers.h"
#include "ui/widgets.h"
#include "ui/zoom_buttons.h"

namespace regalia::bounty::adventure {
namespace {

constexpr int days_of_alarm = 30;

void show_figure(ui::Gui& gui, ui::Rect rect, std::string_view icon, std::string_view text,
                 std::string tip, bool alarming = false) {
    ui::icon_label(gui.canvas, icon, text, rect,
                   {19, alarming ? ui::colors::bright_bad : ui::colors::parchment});
    ui::explain(gui, icon, rect, std::move(tip));
}

void show_time(ui::Gui& gui, const State& state, ui::Rect rect) {
    const Calendar& calendar = state.calendar;
    show_figure(gui, rect.cut_left(146, 10), "icons/hourglass",
                ui::counted(calendar.days_left, "day") + " left",
                fmt::format("Week {}, day {} of {}. Find the scepter before the days run out.",
                            week_of(state), day_of_week(state), days_per_week),
                calendar.days_left <= days_of_alarm);
    const std::string free =
        calendar.free_steps > 0 ? fmt::format(" + {}", calendar.free_steps) : "";
    show_figure(
        gui, rect, "icons/move", fmt::format("{}{} steps today", calendar.steps_left, free),
        fmt::format("A day has {} steps, and a week {} days.", steps_per_day, days_per_week));
}

void show_gold(ui::Gui& gui, const State& state, ui::Rect rect) {
    const Budget budget = next_budget(state);
    const bool short_of_wages =
        std::ranges::any_of(budget.wages, [](const Wage& wage) { return !wage.paid; });
    show_figure(gui, rect, "icons/coin", ui::grouped(state.hero.gold),
                fmt::format("Each week brings {} gold and costs {}.{}",
                            ui::grouped(state.hero.commission), ui::grouped(weekly_cost(state)),
                            short_of_wages ? " Troops that go unpaid will leave!" : ""),
                short_of_wages);
}

void show_minimap(ui::Gui& gui, Quest& quest, ui::Rect rect) {
    const State& state = quest.state();
    ui::Canvas& canvas = gui.canvas;
    ui::Rect room = ui::panel(canvas, rect, 8);
    const auto chart = ui::TileView::filling(room.cut_left(room.height, 8), map_size);
    if (gui.touch("minimap", chart.area, ui::Focus::never).held) {
        quest.camera.jump_to(chart.to_map(gui.input().pointer));
    }
    {
        const ui::Canvas::Clip clip(canvas, chart.area);
        draw_chart(canvas, chart, state, state.hero.place.continent);
        canvas.outline(quest.camera.view().seen_in(chart), 1, ui::colors::white);
        canvas.disc(chart.to_screen(quest.hero_place()), 4.5F, ui::colors::white);
        canvas.disc(chart.to_screen(quest.hero_place()), 3, ui::colors::key);
    }
    const ui::Rect coordinates = room.cut_bottom(46, 6);
    const ui::TextStyle style{17, ui::colors::ink, ui::Align::centre};
    canvas.text(fmt::format("x {}", state.hero.place.tile.x), coordinates.row(0, 2, 0), style);
    canvas.text(fmt::format("y {}", state.hero.place.tile.y), coordinates.row(1, 2, 0), style);
    ui::zoom_buttons(gui, quest.camera, room, {0, 0, map_size, map_size});
}

void show_contract(ui::Gui& gui, ui::Shell& shell, const State& state, ui::Rect rect) {
    const std::optional<int> held = state.contracts.held;
    if (gui.touch("contract", rect, ui::Focus::never).clicked) {
        shell.open<Posters>(state, held.value_or(0));
    }
    ui::Canvas& canvas = gui.canvas;
    ui::Rect room = ui::panel(canvas, rect, 8);
    const ui::Rect picture = room.cut_left(room.height, 9);
    if (!held) {
        canvas.sprite({"bounty/icons/poster"}, picture.inset(8), ui::colors::white.faded(0.6F));
        canvas.text("No contract", room.cut_top(28), {20});
        return canvas.paragraph("Ask for one in any town.", room, small_print);
    }
    const Villain& villain = state.tables().villains[*held];
    const std::optional<int> lair = located_castle(state, *held);
    draw_portrait(canvas, portrait_of_villain(*held), picture);
    canvas.text(villain.name, room.cut_top(28), {20});
    canvas.text(
        lair ? castle_title(state, *lair) : state.world().continents[villain.continent].name,
        room.cut_top(22), small_print);
    ui::icon_label(canvas, "icons/coin", ui::grouped(villain.reward), room, {16});
}

void draw_stack(ui::Canvas& canvas, const StackStatus& status, ui::Rect row) {
    canvas.sprite({art_of(status.stack.troop)}, row.cut_left(row.height, 8).moved({3, 0}));
    canvas.text(ui::grouped(status.stack.count), row.cut_right(70).inset(8, 0),
                {22, ui::colors::ink, ui::Align::right, ui::Face::bold});
    row = ui::Rect::around(row.centre(), row.width, 44);
    canvas.text(title_of(status.stack.troop), row.cut_top(25), {20});
    canvas.text(spirit_of(status), row, {15, spirit_color(status)});
}

void show_army(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect rect) {
    if (gui.touch("troops", rect, ui::Focus::never).clicked) shell.open<ArmySheet>(quest);
    const ui::Rect room = ui::panel(gui.canvas, rect, 8);
    const std::vector<StackStatus> army = army_status(quest.state());
    for (int slot = 0; slot < army_slots; ++slot) {
        const ui::Rect row = room.row(slot, army_slots, 5);
        draw_slot(gui.canvas, row);
        if (slot < std::ssize(army)) draw_stack(gui.canvas, army[slot], row);
    }
}

}  // namespace

void show_status_bar(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect bar) {
    const State& state = quest.state();
    ui::Rect room = bar.inset(8, 6);
    if (ui::menu_button(gui, room.cut_left(40, 10))) {
        shell.open<ui::GameMenu>(quest.savable(), open_help);
    }
    if (state.options.real_time && ui::button(gui, "pause", room.cut_right(40, 8),
                                              {.icon = quest.paused ? "icons/play" : "icons/pause",
                                               .key = SDLK_SPACE,
                                               .tip = "Stop or start the clock.",
                                               .text_size = 16})) {
        quest.paused = !quest.paused;
    }
    show_figure(gui, room.cut_right(180, 8), "bounty/icons/leadership",
                ui::grouped(state.hero.leadership) + " leadership",
                "A stack with more hit points than this will not obey you.");
    show_gold(gui, state, room.cut_right(112, 8));
    show_time(gui, state, room.cut_right(320, 8));
    gui.canvas.text(state.world().continents[state.hero.place.continent].name, room,
                    {24, ui::colors::bright_gold, ui::Align::left, ui::Face::heading});
}

void show_side_panels(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect side) {
    ui::Rect room = side.inset(8, 0);
    room.cut_top(8);
    show_minimap(gui, quest, room.cut_top(208, 8));
    show_contract(gui, shell, quest.state(), room.cut_top(92, 8));
    show_army(gui, shell, quest, room.cut_top(std::min(room.height, 380.0F)));
}

}  // namespace regalia::bounty::adventure
