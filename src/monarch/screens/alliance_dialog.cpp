#include "monarch/screens/alliance_dialog.h"

#include <fmt/core.h>

#include "monarch/screens/look.h"
#include "monarch/screens/words.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

std::string line_up(const State& state) {
    if (state.partner == player_side) return "Every kingdom for itself.";
    const Side rival = state.partner == Side::red ? Side::gold : Side::red;
    return fmt::format("You and {} against {} and {}.", title_of(state.partner), title_of(rival),
                       title_of(state.ally_of(rival)));
}

}  // namespace

void AllianceDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    const ui::TextStyle style{18, ui::colors::ink, ui::Align::centre};
    const float briefing_height =
        std::min(gui.canvas.measure(play_.briefing, style, ui::dialog_text_width).y, 110.0F);
    ui::Rect room =
        ui::dialog(gui.canvas, "pictures/alliance", play_.heading().title, 300 + briefing_height);
    gui.canvas.paragraph(play_.briefing, room.cut_top(briefing_height, 6), style);
    gui.canvas.text("Will you take an ally?", room.cut_top(28),
                    {20, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    gui.canvas.text(
        "The other two then join against you. Alliances end when two kingdoms have fallen.",
        room.cut_top(22, 6), {16, ui::colors::faint_ink, ui::Align::centre});
    const ui::Rect choices = room.cut_top(142, 6);
    for (const Side side : kingdom_sides) {
        show_choice(gui, side, choices.column(index_of(side), kingdom_count, 10));
    }
    gui.canvas.text(line_up(play_.state()), room.cut_top(34),
                    {19, ui::colors::ink, ui::Align::centre, ui::Face::bold});

    if (ui::close_button(gui, room, "To the field")) shell.pop();
}

void AllianceDialog::show_choice(ui::Gui& gui, Side side, ui::Rect rect) {
    const State& state = play_.state();
    const bool alone = side == player_side;
    if (ui::button(
            gui, fmt::format("ally.{}", index_of(side)), rect,
            {.emphasis = state.partner == side ? ui::Emphasis::chosen : ui::Emphasis::plain})) {
        play_.submit(ChooseAlly{alone ? std::nullopt : std::optional(side)});
    }
    ui::Rect room = rect.inset(7);
    draw_crest(gui.canvas, side, room.cut_top(60).middle(58));
    gui.canvas.text(alone ? "No ally" : title_of(side), room.cut_top(26),
                    {21, ui::colors::cream, ui::Align::centre});
    const std::string bases = ui::counted(state.board.bases_of(side).size(), "base");
    const std::string note = fmt::format("{}\n{}", alone ? "You have " + bases : bases,
                                         region_of(state.kingdom(side).castle));
    gui.canvas.paragraph(note, room, {15, ui::colors::cream, ui::Align::centre});
    if (state.partner == side) {
        gui.canvas.sprite({"icons/tick"}, {rect.right() - 30, rect.y + 5, 25, 25});
    }
}

}  // namespace regalia::monarch
