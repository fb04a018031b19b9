#include "bounty/screens/adventure/town.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/command_button.h"
#include "bounty/screens/adventure/lore.h"
#include "ui/dialog.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

struct Service {
    Action action{};
    std::string label;
    std::string icon;
    SDL_Keycode key = SDLK_UNKNOWN;
    std::string note;
};

Service contract_service(const State& state) {
    const std::optional<int> next = next_contract(state);
    const std::string note =
        next ? fmt::format("Next is {}.{}", state.tables().villains[*next].name,
                           state.contracts.held ? " It replaces the one that you hold."
                                                : " It costs nothing.")
             : "The notice board is bare.";
    return {Action::take_contract, "Take a contract", "bounty/icons/poster", SDLK_c, note};
}

Service boat_service(const State& state) {
    if (state.boat) {
        return {Action::cancel_boat, "Give up the boat", "bounty/icons/sail", SDLK_b,
                fmt::format("Yours lies off {}.", address_of(state, *state.boat))};
    }
    return {Action::hire_boat, "Hire a boat", "bounty/icons/sail", SDLK_b,
            fmt::format("{} gold now, and the same each week.", ui::grouped(boat_rent(state)))};
}

Service spell_service(const State& state, Spell spell) {
    const std::string caveat = state.hero.knows_magic ? "" : " You cannot cast yet.";
    return {Action::buy_spell, fmt::format("Buy {}", title_of(spell)), art_of(spell), SDLK_s,
            fmt::format("{} gold. {}. Held: {}; room for {} more.{}",
                        ui::grouped(state.tables().spells[spell].price), effect_in(state, spell),
                        state.hero.spells[spell], room_for_spells(state), caveat)};
}

Service siege_service(const State& state) {
    return {Action::buy_siege_weapons, "Buy siege weapons", "bounty/icons/siege", SDLK_w,
            state.hero.siege_weapons
                ? "You have them."
                : fmt::format("{} gold. No castle can be attacked without them.",
                              ui::grouped(state.tables().realm.prices.siege_weapons))};
}

}  // namespace

void show_town(ui::Gui& gui, Quest& quest, int town) {
    const State& state = quest.state();
    const std::array services{
        contract_service(state),
        Service{Action::ask_report, "Ask for news", "bounty/icons/journal", SDLK_n,
                fmt::format("They know who holds {}.", castle_title(state, town))},
        boat_service(state), spell_service(state, state.towns[town].spell), siege_service(state)};
    ui::Rect room =
        ui::dialog(gui.canvas, "bounty/pictures/town", state.world().towns[town].name, 340);
    const ui::Rect footer = room.cut_bottom(44, 12);
    for (int index = 0; index < std::ssize(services); ++index) {
        const Service& service = services[index];
        ui::Rect row = room.row(index, services.size(), 6);
        command_button(gui, quest, row.cut_left(216, 12), {service.action},
                       {.label = service.label,
                        .icon = service.icon,
                        .key = service.key,
                        .text_size = 19,
                        .align = ui::Align::left});
        const float height =
            std::min(gui.canvas.measure(service.note, {16}, row.width).y, row.height + 4);
        gui.canvas.paragraph(service.note, ui::Rect::around(row.centre(), row.width, height), {16});
    }
    show_visit_footer(gui, quest, footer);
}

}  // namespace regalia::bounty::adventure
