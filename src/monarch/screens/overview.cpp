#include "monarch/screens/overview.h"

#include <fmt/core.h>

#include "monarch/rules/ending.h"
#include "monarch/screens/look.h"
#include "monarch/screens/scenery.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"
#include "ui/widgets.h"
#include "ui/zoom_buttons.h"

namespace regalia::monarch {
namespace {

void show_chart(ui::Gui& gui, Play& play, ui::Rect square) {
    const auto chart = ui::TileView::filling(square, map_size);
    if (gui.touch("minimap", square, ui::Focus::never).held) {
        play.camera.jump_to(chart.to_map(gui.input().pointer));
    }

    ui::Canvas& canvas = gui.canvas;
    const ui::Canvas::Clip clip(canvas, square);
    draw_chart(canvas, square, play.state().board);
    for (const Unit& unit : play.state().units) {
        if (!unit.alive()) continue;
        const ui::Point place = chart.to_screen(play.figures.place_of(unit));
        const float radius = unit.leader || unit.strength >= army_strength ? 3.5F : 2;
        canvas.disc(place, radius + 1,
                    play.selection.has(unit) ? ui::colors::white : ui::colors::night);
        canvas.disc(place, radius, color_of(unit.side));
    }
    canvas.outline(play.camera.view().seen_in(chart), 1.5F, ui::colors::white);
}

std::string summary_of(const State& state, Side side) {
    const Kingdom& kingdom = state.kingdom(side);
    const Side ally = state.ally_of(side);
    return fmt::format(
        "{}{}{}\n{} people, {}, {}\n{} funds, tax {}\nClick to see its leader.  [{}]",
        title_of(side), side == player_side ? " (you)" : "",
        ally == side ? "" : fmt::format(", allied with {}", title_of(ally)),
        ui::grouped(kingdom.population), ui::counted(state.board.bases_of(side).size(), "base"),
        ui::counted(land_of(state.board, side), "tile"), ui::grouped(kingdom.funds),
        tax_rate_of(kingdom), index_of(side) + 1);
}

void draw_population_bar(ui::Canvas& canvas, const State& state, Side side, ui::Rect rect) {
    const int largest =
        std::max(std::ranges::max(state.kingdoms, {}, &Kingdom::population).population, 1);
    const int population = state.kingdom(side).population;
    canvas.text(ui::grouped(population), rect.cut_right(48, 3),
                {16, ui::colors::ink, ui::Align::right});
    ui::Rect bar = ui::Rect::around(rect.centre(), rect.width, 12);
    canvas.rounded(bar, 6, ui::colors::old_parchment);
    bar.width = std::max(bar.width * static_cast<float>(population) / static_cast<float>(largest),
                         bar.height);
    canvas.rounded(bar, 6, color_of(side));
}

void show_kingdom(ui::Gui& gui, Play& play, Side side, ui::Rect row) {
    const State& state = play.state();
    const Unit* leader = state.leader_of(side);
    ui::Canvas& canvas = gui.canvas;
    if (leader != nullptr) {
        const ui::Touch touch =
            gui.touch(fmt::format("kingdom.{}", index_of(side)), row, ui::Focus::never);
        if (touch.clicked || gui.take_key(SDLK_1 + index_of(side))) {
            play.camera.glide_to(centre_of(leader->at));
        }
        if (touch.hovered) {
            gui.set_tooltip(summary_of(state, side));
            canvas.rounded(row.inset(-3, 0), 5, ui::colors::cream);
        }
    }
    const ui::Rect crest = row.cut_left(24, 5).middle(24);
    draw_crest(canvas, side, crest, leader != nullptr ? 1 : 0.35F);
    const Side ally = state.ally_of(side);
    if (ally != side && !state.has_fallen(ally)) {
        draw_crest(canvas, ally, crest.middle(15).moved({9, 7}));
    }
    canvas.text(title_of(side), row.cut_left(45, 2),
                {17, leader != nullptr ? ui::colors::ink : ui::colors::faint_ink});
    if (leader == nullptr) {
        return canvas.text("Fallen", row, {16, ui::colors::faint_ink, ui::Align::centre});
    }

    canvas.text(ui::grouped(leader->strength), row.cut_right(52, 2),
                {16, state.is_home(*leader) ? ui::colors::ink : ui::colors::bad, ui::Align::right});
    draw_population_bar(canvas, state, side, row);
}

}  // namespace

void show_minimap(ui::Gui& gui, Play& play, ui::Rect rect) {
    ui::Rect room = ui::panel(gui.canvas, rect, 8);
    show_chart(gui, play, room.cut_left(room.height, 8));
    ui::zoom_buttons(gui, play.camera, room, realm_of(play.state().board));
}

void show_kingdoms(ui::Gui& gui, Play& play, ui::Rect rect) {
    ui::Rect room = ui::panel(gui.canvas, rect, 6).inset(3, 0);
    ui::Rect captions = room.cut_top(17);
    ui::explain(
        gui, "captions", captions,
        "People counts a kingdom’s bases and units. A leader at home grows to match them, and "
        "sheds a quarter of itself "
        "whenever they fall below half its strength. A red figure is a leader away from home.");
    const ui::TextStyle caption{14, ui::colors::faint_ink, ui::Align::right};
    gui.canvas.text("Leader", captions.cut_right(52, 2), caption);
    gui.canvas.text("People", captions, caption);
    for (const Side side : kingdom_sides) {
        show_kingdom(gui, play, side, room.row(index_of(side), kingdom_count, 0));
    }
}

}  // namespace regalia::monarch
