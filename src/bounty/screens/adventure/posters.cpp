#include "bounty/screens/adventure/posters.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

void Posters::frame(ui::Gui& gui, ui::Shell& shell) {
    constexpr int columns = 5;
    constexpr int rows = 4;
    ui::Rect room = ui::sheet(gui.canvas, 1020, 640).inset(10, 8);
    draw_poster(gui.canvas, room.cut_right(400, 26));
    ui::heading(gui.canvas, room, "The villains");
    if (ui::close_button(gui, room)) shell.pop();
    gui.canvas.text(fmt::format("{} of {} caught. Each carries a piece of the map.",
                                villains_caught(state_), villain_count),
                    room.cut_bottom(28, 8), prose);
    for (int villain = 0; villain < villain_count; ++villain) {
        const ui::Rect cell =
            room.row(villain / columns, rows, 8).column(villain % columns, columns, 8);
        show_thumbnail(gui, villain, cell.middle(std::min(cell.width, cell.height)));
    }
}

void Posters::show_thumbnail(ui::Gui& gui, int villain, ui::Rect square) {
    ui::Canvas& canvas = gui.canvas;
    const ui::Touch touch = gui.touch(fmt::format("villain.{}", villain), square);
    if (touch.clicked || touch.focused) shown_ = villain;
    if (villain == shown_ || touch.hovered) canvas.rounded(square.inset(-3), 7, ui::colors::timber);

    const bool caught = state_.contracts.caught[villain];
    draw_portrait(canvas, portrait_of_villain(villain), square,
                  caught ? ui::rgb(0x908880) : ui::colors::white);
    const ui::Rect corner{square.right() - 36, square.bottom() - 36, 34, 34};
    if (caught) canvas.sprite({"icons/tick"}, corner);
    if (state_.contracts.held == villain) canvas.sprite({"bounty/icons/poster"}, corner);
}

void Posters::draw_poster(ui::Canvas& canvas, ui::Rect rect) const {
    const Villain& villain = state_.tables().villains[shown_];
    const bool caught = state_.contracts.caught[shown_];
    canvas.rounded(rect, 4, ui::colors::timber);
    canvas.fill(rect.inset(2), ui::colors::cream);
    ui::Rect room = rect.inset(22, 12);
    canvas.text(
        caught ? "Caught" : "Wanted", room.cut_top(58),
        {50, caught ? ui::colors::good : ui::colors::bad, ui::Align::centre, ui::Face::title});
    draw_portrait(canvas, portrait_of_villain(shown_), room.cut_top(204, 6).middle(204));
    canvas.text(villain.name, room.cut_top(34),
                {27, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    canvas.paragraph(villain.looks, room.cut_top(44, 4),
                     {17, ui::colors::faint_ink, ui::Align::centre});
    canvas.paragraph(whereabouts(), room.cut_bottom(48), {18, ui::colors::ink, ui::Align::centre});
    canvas.text(fmt::format("Reward: {} gold", ui::grouped(villain.reward)), room.cut_bottom(36),
                {24, ui::colors::bad, ui::Align::centre, ui::Face::bold});
    canvas.paragraph(villain.crime, room, prose);
}

std::string Posters::whereabouts() const {
    if (state_.contracts.caught[shown_]) return "Now a guest of the king’s dungeon.";
    if (shown_ >= state_.contracts.next_villain)
        return "No contract is out yet. Catch lesser villains first.";
    const std::optional<int> lair = located_castle(state_, shown_);
    const std::string& land =
        state_.world().continents[state_.tables().villains[shown_].continent].name;
    return fmt::format("Hiding in {} in {}.\n{}", lair ? castle_title(state_, *lair) : "a castle",
                       land,
                       state_.contracts.held == shown_ ? "Yours. Each town has news of one castle."
                                                       : "Ask for the contract in a town.");
}

}  // namespace regalia::bounty::adventure
