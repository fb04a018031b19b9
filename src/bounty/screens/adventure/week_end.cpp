#include "bounty/screens/adventure/week_end.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

std::string losses_in(const State& state, const WeekEnded& week) {
    std::string losses;
    for (const Wage& wage : week.budget.wages) {
        if (!wage.paid) {
            losses +=
                fmt::format("Your {} went unpaid, and have left. ", name_of(wage.stack.troop));
        }
    }
    if (week.budget.boat_withdrawn) losses += "Your boat is taken back for want of rent. ";
    if (week.ghosts_turned > 0) losses += "Your ghosts have turned into peasants. ";
    for (const int castle : week.castles_lost) {
        losses +=
            fmt::format("Monsters have moved into your empty {}. ", castle_title(state, castle));
    }
    return losses;
}

void draw_budget(ui::Canvas& canvas, ui::Rect room, const Budget& budget) {
    constexpr float row = 27;
    ui::figure_row(canvas, room.cut_top(row), "In hand", ui::grouped(budget.gold_before));
    ui::figure_row(canvas, room.cut_top(row), "Commission", ui::grouped(budget.commission));
    ui::figure_row(canvas, room.cut_top(row), "Boat", ui::grouped(-budget.boat));
    ui::figure_row(canvas, room.cut_top(row), "Wages", ui::grouped(-budget.army));
    ui::rule(canvas, room);
    ui::figure_row(canvas, room.cut_top(row), "Gold", ui::grouped(budget.gold_after),
                   ui::Face::bold);
}

}  // namespace

WeekEndDialog::WeekEndDialog(const State& state, const WeekEnded& week)
    : week_(week), losses_(losses_in(state, week)) {}

void WeekEndDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Canvas& canvas = gui.canvas;
    const ui::TextStyle warning{18, ui::colors::bad, ui::Align::centre};
    const float losses_height =
        std::min(canvas.measure(losses_, warning, ui::dialog_text_width).y, 140.0F);
    ui::Rect room = ui::dialog(canvas, "bounty/pictures/week",
                               fmt::format("Week {} is over", week_.week), 212 + losses_height);
    if (ui::close_button(gui, room, "Onward")) shell.pop();
    canvas.paragraph(losses_, room.cut_bottom(losses_height, 6), warning);
    draw_budget(canvas, room.cut_right(230, 30), week_.budget);

    canvas.sprite({art_of(week_.creature)}, room.cut_top(80).middle(80));
    canvas.text(fmt::format("The stars favour {}", name_of(week_.creature)), room.cut_top(26),
                {19, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    canvas.paragraph("Their dwellings fill again, and those among your enemies multiply.", room,
                     {16, ui::colors::faint_ink, ui::Align::centre});
}

}  // namespace regalia::bounty::adventure
