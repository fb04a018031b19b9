#include "bounty/screens/adventure/action_bar.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/army_sheet.h"
#include "bounty/screens/adventure/character_sheet.h"
#include "bounty/screens/adventure/command_list.h"
#include "bounty/screens/adventure/journal.h"
#include "bounty/screens/adventure/posters.h"
#include "bounty/screens/adventure/puzzle_sheet.h"
#include "bounty/screens/adventure/spell_sheet.h"
#include "bounty/screens/adventure/world_map.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

constexpr int bar_buttons = 11;

/// Lays the bar's buttons out from the left.
class Bar {
public:
    Bar(ui::Gui& gui, ui::Rect room) : gui_(gui), room_(room) {}

    bool button(std::string_view id, ui::ButtonLook look) {
        look.text_size = 16;
        look.align = ui::Align::left;
        return ui::button(gui_, id, room_.column(next_++, bar_buttons, 4), look);
    }

private:
    ui::Gui& gui_;
    ui::Rect room_;
    int next_ = 0;
};

void confirm(ui::Shell& shell, Quest& quest, Action action, ui::Notice::Text text) {
    shell.open<ui::Notice>(std::move(text),
                           [&quest, action](ui::Shell&) { quest.submit({action}); });
}

void offer_voyages(ui::Shell& shell, Quest& quest) {
    const State& state = quest.state();
    std::vector<CommandList::Item> items;
    items.reserve(continent_count);
    for (int continent = 0; continent < continent_count; ++continent) {
        std::string label = state.world().continents[continent].name;
        if (continent == state.hero.place.continent) label += " (you are here)";
        items.push_back({state.lands[continent].charted ? label : "Uncharted waters",
                         {.action = Action::sail, .target = continent}});
    }
    const std::string cost = fmt::format(
        "A voyage takes the rest of the week: {}. Each continent hides the chart to the next in a "
        "chest.",
        ui::counted(days_to_week_end(state), "day"));
    shell.open<CommandList>(quest, Tale{"sea", "Set sail", cost}, items);
}

void show_papers(Bar& bar, ui::Shell& shell, Quest& quest) {
    const State& state = quest.state();
    if (bar.button("army", {"Army", "bounty/icons/army", SDLK_a,
                            "Your troops, their figures and their pay."})) {
        shell.open<ArmySheet>(quest);
    }
    if (bar.button("hero",
                   {"Hero", "bounty/icons/character", SDLK_h, "Your rank, artifacts and score."})) {
        shell.open<CharacterSheet>(state);
    }
    if (bar.button("spells", {"Spells", "bounty/icons/spell_book", SDLK_b, "Your spell book."})) {
        shell.open<SpellSheet>(quest);
    }
    if (bar.button("wanted", {"Wanted", "bounty/icons/poster", SDLK_v, "The villains."})) {
        shell.open<Posters>(state, state.contracts.held.value_or(0));
    }
    if (bar.button("puzzle", {"Puzzle", "bounty/icons/puzzle", SDLK_p,
                              "What you have of the scepter’s map."})) {
        shell.open<PuzzleSheet>(state);
    }
    if (bar.button("world", {"Map", "icons/whole_map", SDLK_m, "All that you have explored."})) {
        shell.open<WorldMap>(quest);
    }
    if (bar.button("journal", {"Journal", "bounty/icons/journal", SDLK_j,
                               "What towns and signs have told you."})) {
        shell.open<Journal>(state);
    }
}

void show_deeds(Bar& bar, ui::Shell& shell, Quest& quest) {
    const State& state = quest.state();
    if (bar.button("search",
                   {"Dig", "bounty/icons/search", SDLK_d, "Search this tile for the scepter.",
                    quest.why_not({Action::search})})) {
        confirm(shell, quest, Action::search,
                {"Dig here?",
                 fmt::format("If the scepter is not under this very tile, you will lose {}.",
                             ui::counted(search_days(state), "day")),
                 "Dig", "bounty/pictures/dig"});
    }
    if (bar.button("end_week", {"Wait", "bounty/icons/end_week", SDLK_w,
                                "Wait for the end of the week, and your pay.",
                                quest.why_not({Action::end_week})})) {
        confirm(shell, quest, Action::end_week,
                {"Wait out the week?",
                 fmt::format("That will take {}.", ui::counted(days_to_week_end(state), "day")),
                 "Wait", "pictures/pause"});
    }
    const Command sail{.action = Action::sail, .target = state.hero.place.continent};
    if (bar.button("sail", {"Sail", "bounty/icons/sail", SDLK_s, "Sail to another continent.",
                            quest.why_not(sail)})) {
        offer_voyages(shell, quest);
    }

    const Command flight{state.hero.mount == Mount::air ? Action::land : Action::take_off};
    if (bar.button("fly", {flight.action == Action::land ? "Land" : "Fly", "bounty/icons/fly",
                           SDLK_f, "Take off, or land.", quest.why_not(flight)})) {
        quest.submit(flight);
    }
}

}  // namespace

void show_action_bar(ui::Gui& gui, ui::Shell& shell, Quest& quest, ui::Rect bar) {
    Bar buttons(gui, bar.inset(8, 6));
    show_papers(buttons, shell, quest);
    show_deeds(buttons, shell, quest);
}

}  // namespace regalia::bounty::adventure
