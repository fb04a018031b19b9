#include "bounty/screens/adventure/puzzle_sheet.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/countryside.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

void PuzzleSheet::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Canvas& canvas = gui.canvas;
    ui::Rect room = ui::sheet(canvas, 960, 620).inset(10, 12);
    const float tile = canvas.on_pixel(room.height / puzzle_size);
    const auto view = ui::TileView::filling(
        room.cut_left(room.height, 28).middle(tile * puzzle_size), puzzle_size);
    canvas.rounded(view.area.inset(-5), 6, ui::colors::timber);
    draw_ground(canvas, view);
    int uncovered = 0;
    view.for_each_tile(0, [&](int x, int y) {
        if (puzzle_[y][x].terrain) ++uncovered;
        if (!puzzle_[y][x].terrain) {
            show_cover(gui, puzzle_[y][x], view.square(ui::tile_centre(x, y)));
        }
    });
    canvas.sprite({"ui/target"}, view.area.middle(tile), ui::colors::bright_bad);

    ui::heading(canvas, room, "The puzzle");
    if (ui::close_button(gui, room)) shell.pop();
    canvas.sprite({"bounty/map/scepter"}, room.cut_top(130).middle(120));
    canvas.text(fmt::format("{} of {} pieces", uncovered, puzzle_size * puzzle_size),
                room.cut_top(34, 8), {24, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    canvas.paragraph(
        "The scepter lies under the middle tile. North is up, and nothing that was built is "
        "shown.\n"
        "Each villain caught and each artifact found uncovers a piece. When you know the place, "
        "stand on it and dig.",
        room, prose);
}

void PuzzleSheet::draw_ground(ui::Canvas& canvas, const ui::TileView& view) const {
    const ui::Canvas::Clip clip(canvas, view.area);
    draw_wilds(canvas, view, [&](int x, int y) {
        const auto within = [](int index) { return std::clamp(index, 0, puzzle_size - 1); };
        return puzzle_[within(y)][within(x)].terrain.value_or(Terrain::grass);
    });
}

void PuzzleSheet::show_cover(ui::Gui& gui, const PuzzleCell& cell, ui::Rect square) const {
    ui::Canvas& canvas = gui.canvas;
    canvas.fill(square, ui::colors::timber);
    canvas.rounded(square.inset(2), 5, ui::colors::wood);
    if (cell.artifact) {
        canvas.sprite({picture_of(*cell.artifact)}, square.inset(20),
                      ui::colors::white.faded(0.75F));
        return ui::explain(gui, name_of(*cell.artifact), square,
                           fmt::format("Find the {}.", title_of(*cell.artifact)));
    }
    canvas.sprite({portrait_of_villain(*cell.villain)}, square.inset(8),
                  ui::colors::white.faded(0.7F));
    ui::explain(gui, fmt::format("villain.{}", *cell.villain), square,
                fmt::format("Catch {}.", state_.tables().villains[*cell.villain].name));
}

}  // namespace regalia::bounty::adventure
