#include "bounty/screens/adventure/choices.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/castle_gate.h"
#include "bounty/screens/adventure/command_button.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/tale.h"
#include "bounty/screens/adventure/town.h"
#include "ui/dialog.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {

void ChoiceDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    show(gui);
    if (quest_.state().awaits(pending_.kind)) {
        quest_.tell_news(shell);
    } else {
        shell.pop();
    }
}

void ChoiceDialog::show(ui::Gui& gui) {
    switch (pending_.kind) {
        case Choice::town: return show_town(gui, quest_, pending_.id);
        case Choice::castle: return show_castle_gate(gui, quest_, pending_.id);
        case Choice::home: return show_home(gui);
        case Choice::dwelling: return show_dwelling(gui);
        case Choice::alcove: return show_alcove(gui);
        case Choice::chest: return show_chest(gui);
        case Choice::foe: return show_foe(gui);
        case Choice::joiners: return show_joiners(gui);
        case Choice::battle: return;
    }
}

void ChoiceDialog::show_home(ui::Gui& gui) {
    ui::Rect room = ui::dialog(gui.canvas, "bounty/pictures/home", title_of(Home::castle),
                               Recruiter::height + 56);
    const ui::Rect footer = room.cut_bottom(44, 12);
    recruiter_.show(gui, room);
    const bool due = villains_needed(quest_.state()) == 0;
    command_button(gui, quest_, footer.column(1, 3, 10), {Action::audience},
                   {.label = "See the king",
                    .key = SDLK_k,
                    .emphasis = due ? ui::Emphasis::chosen : ui::Emphasis::plain});
    show_visit_footer(gui, quest_, footer);
}

void ChoiceDialog::show_dwelling(ui::Gui& gui) {
    const State& state = quest_.state();
    const Home home = state.tables().troops[offers(state).front().troop].home;
    ui::Rect room =
        ui::dialog(gui.canvas, fmt::format("bounty/pictures/dwelling_{}", name_of(home)),
                   title_of(home), Recruiter::height + 56);
    const ui::Rect footer = room.cut_bottom(44, 12);
    recruiter_.show(gui, room);
    show_visit_footer(gui, quest_, footer);
}

void ChoiceDialog::show_alcove(ui::Gui& gui) {
    const Tale tale{
        "alcove", "The archmage",
        fmt::format(
            "“Any fool can buy a spell. Casting one takes teaching, and teaching takes {} gold.”",
            ui::grouped(quest_.state().tables().realm.prices.magic))};
    const ui::Rect footer = tale.draw(gui.canvas, 44);
    command_button(gui, quest_, footer.column(1, 3, 10), {Action::learn_magic},
                   {.label = "Learn magic", .key = SDLK_l, .emphasis = ui::Emphasis::primary});
    show_visit_footer(gui, quest_, footer);
}

void ChoiceDialog::show_chest(ui::Gui& gui) {
    const Tale tale{
        "chest",
        "Treasure",
        "Gold! You may keep it, or share it out, and be able to lead more troops for good.",
        {{"icons/coin", "Gold", fmt::format("+{}", ui::grouped(pending_.gold))},
         {"bounty/icons/leadership", "Leadership",
          fmt::format("+{}", ui::grouped(pending_.leadership))}}};
    const ui::Rect row = tale.draw(gui.canvas, 44);
    command_button(gui, quest_, row.column(0, 2, 12), {Action::take_gold},
                   {.label = "Keep the gold", .key = SDLK_g});
    command_button(gui, quest_, row.column(1, 2, 12), {Action::take_leadership},
                   {.label = "Share it out", .key = SDLK_l});
}

void ChoiceDialog::show_foe(ui::Gui& gui) {
    const Foe* foe = quest_.state().land().foe_at(pending_.tile);
    const Tale tale{"foe", "A hostile band",
                    "They bar the way. Your scouts count roughly this many.",
                    exhibits_of(rough_sizes(foe->army))};
    const ui::Rect row = tale.draw(gui.canvas, 44);
    command_button(gui, quest_, row.column(0, 2, 12), {Action::decline},
                   {.label = "Fall back", .key = SDLK_ESCAPE});
    command_button(gui, quest_, row.column(1, 2, 12), {Action::fight},
                   {.label = "Fight",
                    .icon = "icons/swords",
                    .key = SDLK_RETURN,
                    .emphasis = ui::Emphasis::primary});
}

void ChoiceDialog::show_joiners(ui::Gui& gui) {
    const Tale tale{"sign",
                    "A friendly band",
                    fmt::format("They ask to join you, for their weekly wage alone.\n{}",
                                prospects_of(quest_.state(), pending_.joiners)),
                    {exhibit_of(pending_.joiners)}};
    const ui::Rect row = tale.draw(gui.canvas, 44);
    command_button(gui, quest_, row.column(0, 2, 12), {Action::decline},
                   {.label = "Send them away", .key = SDLK_ESCAPE});
    command_button(
        gui, quest_, row.column(1, 2, 12), {Action::accept},
        {.label = "Welcome them", .key = SDLK_RETURN, .emphasis = ui::Emphasis::primary});
}

}  // namespace regalia::bounty::adventure
