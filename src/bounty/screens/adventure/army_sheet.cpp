#include "bounty/screens/adventure/army_sheet.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

void ArmySheet::frame(ui::Gui& gui, ui::Shell& shell) {
    const State& state = quest_.state();
    ui::Rect room = ui::sheet(gui.canvas, 960, 660).inset(10, 0);
    ui::heading(gui.canvas, room, "Your army");
    if (ui::close_button(gui, room)) shell.pop();
    gui.canvas.text(
        fmt::format("Each week brings {} gold, and costs {} in wages and rent.",
                    ui::grouped(state.hero.commission), ui::grouped(weekly_cost(state))),
        room.cut_bottom(26, 6), prose);
    const std::vector<StackStatus> army = army_status(state);
    for (int slot = 0; slot < army_slots; ++slot) {
        const ui::Rect row = room.row(slot, army_slots, 6);
        draw_slot(gui.canvas, row);
        if (slot < std::ssize(army)) show_stack(gui, shell, army[slot], row.inset(8, 4));
    }
}

void ArmySheet::show_stack(ui::Gui& gui, ui::Shell& shell, const StackStatus& status,
                           ui::Rect row) {
    ui::Canvas& canvas = gui.canvas;
    const Stack stack = status.stack;
    canvas.sprite({art_of(stack.troop)}, row.cut_left(row.height, 12));
    if (ui::button(gui, fmt::format("dismiss.{}", name_of(stack.troop)),
                   row.cut_right(104, 14).inset(0, 20),
                   {.label = "Dismiss",
                    .why_not = quest_.why_not({.action = Action::dismiss, .troop = stack.troop}),
                    .text_size = 18})) {
        ask_to_dismiss(shell, stack);
    }
    const ui::Rect standing = row.cut_right(190, 14).inset(0, 6);
    canvas.text(spirit_of(status), standing.row(0, 3, 0), {17, spirit_color(status)});
    canvas.text(fmt::format("You can lead {}", ui::grouped(status.most_controlled)),
                standing.row(1, 3, 0), {17});
    canvas.text(fmt::format("{} gold a week", ui::grouped(status.weekly_cost)),
                standing.row(2, 3, 0), {17});

    canvas.text(creatures(stack.troop, stack.count), row.cut_top(32),
                {.size = 22, .face = ui::Face::bold});
    canvas.paragraph(figures_text(quest_.state().tables().troops[stack.troop].figures), row, {17});
}

void ArmySheet::ask_to_dismiss(ui::Shell& shell, Stack stack) {
    const bool last = quest_.state().hero.army.size() == 1;
    const ui::Notice::Text question{fmt::format("Dismiss your {}?", name_of(stack.troop)),
                                    last ? "They are your last troops. Without them you will be "
                                           "sent home in disgrace, and lose any siege weapons."
                                         : "They will be gone for good.",
                                    "Dismiss", "bounty/pictures/sign", true};
    shell.open<ui::Notice>(question, [this, stack, last](ui::Shell& later) {
        quest_.submit({.action = Action::dismiss, .troop = stack.troop});
        if (last) later.pop();
    });
}

std::string_view spirit_of(const StackStatus& status) {
    static constexpr auto spirits = name_list("Low morale", "Normal morale", "High morale");
    return status.out_of_control ? "Out of control" : spirits[index_of(status.morale)];
}

ui::Color spirit_color(const StackStatus& status) {
    constexpr std::array colors{ui::colors::bad, ui::colors::faint_ink, ui::colors::good};
    return status.out_of_control ? ui::colors::bad : colors[index_of(status.morale)];
}

}  // namespace regalia::bounty::adventure
