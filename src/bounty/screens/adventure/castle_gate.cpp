#include "bounty/screens/adventure/castle_gate.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/command_button.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/tale.h"
#include "ui/dialog.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

void show_siege_offer(ui::Gui& gui, Quest& quest, int castle) {
    const State& state = quest.state();
    const Holder holder = state.castles[castle].holder;
    Tale tale{"castle", castle_title(state, castle),
              fmt::format("It is held by {}.", holder_name(state, holder))};
    if (holder.villain) {
        tale.exhibits = {{portrait_of_villain(*holder.villain), holder_name(state, holder)}};
        tale.text += holder.villain == state.contracts.held
                         ? " You hold the contract."
                         : " Without the contract, the villain will go free if you win.";
    }
    if (const std::optional<Report>& report = state.towns[castle].report;
        report && report->holder == holder) {
        tale.text += fmt::format("\nIn {} they spoke of {}.", state.world().towns[castle].name,
                                 listed(report->army));
    } else {
        tale.text += fmt::format("\nThe garrison is hidden, but the town of {} has news of it.",
                                 state.world().towns[castle].name);
    }
    if (const Refusal refusal = check(state, {Action::besiege})) {
        tale.text += fmt::format("\n{}", *refusal);
    }

    const ui::Rect row = tale.draw(gui.canvas, 44);
    command_button(gui, quest, row.column(0, 2, 12), {Action::leave},
                   {.label = "Leave", .key = SDLK_ESCAPE});
    command_button(gui, quest, row.column(1, 2, 12), {Action::besiege},
                   {.label = "Lay siege",
                    .icon = "bounty/icons/siege",
                    .key = SDLK_s,
                    .emphasis = ui::Emphasis::primary});
}

/// The army is a copy, since a button changes the real one.
void show_ranks(ui::Gui& gui, Quest& quest, ui::Rect column, std::string_view title,
                const Army army, Action action) {
    gui.canvas.text(title, column.cut_top(26),
                    {18, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    for (int slot = 0; slot < army_slots; ++slot) {
        const ui::Rect row = column.row(slot, army_slots, 4);
        if (slot >= std::ssize(army)) {
            draw_slot(gui.canvas, row);
            continue;
        }
        const Stack stack = army[slot];
        const std::string tip =
            action == Action::withdraw
                ? "Take them with you."
                : fmt::format("Leave them here, for {} gold.",
                              ui::grouped(weekly_cost_of(stack, quest.state().tables().troops)));
        command_button(gui, quest, row, {.action = action, .troop = stack.troop},
                       {.label = creatures(stack.troop, stack.count),
                        .icon = art_of(stack.troop),
                        .tip = tip,
                        .text_size = 21,
                        .align = ui::Align::left});
    }
}

void show_garrison(ui::Gui& gui, Quest& quest, int castle) {
    const State& state = quest.state();
    const Tale tale{"garrison", castle_title(state, castle),
                    "The castle is yours. Choose a stack to move it in or out. Left empty, it "
                    "falls to monsters when the week ends."};
    ui::Rect room = tale.draw(gui.canvas, 310);
    const ui::Rect footer = room.cut_bottom(44, 12);
    show_ranks(gui, quest, room.column(0, 2, 16), "Your army", state.hero.army, Action::garrison);
    show_ranks(gui, quest, room.column(1, 2, 16), "The garrison", state.castles[castle].army,
               Action::withdraw);
    show_visit_footer(gui, quest, footer);
}

}  // namespace

void show_castle_gate(ui::Gui& gui, Quest& quest, int castle) {
    if (quest.state().castles[castle].holder.owner == Owner::hero) {
        return show_garrison(gui, quest, castle);
    }
    show_siege_offer(gui, quest, castle);
}

}  // namespace regalia::bounty::adventure
