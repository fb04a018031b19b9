#include "bounty/screens/adventure/spell_sheet.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/command_list.h"
#include "bounty/screens/adventure/lore.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

std::vector<CommandList::Item> gates_for(const State& state, Spell spell) {
    const World& world = state.world();
    const bool to_town = spell == Spell::town_gate;
    std::vector<CommandList::Item> items;
    for (const int id : to_town ? town_gate_list(state) : castle_gate_list(state)) {
        items.push_back(
            {to_town ? world.towns[id].name : world.castles[id].name,
             {.action = Action::cast, .spell = spell, .target = id},
             address_of(state, to_town ? world.towns[id].place : world.castles[id].place)});
    }
    return items;
}

std::vector<CommandList::Item> bridges_for(const State& state) {
    std::vector<CommandList::Item> items;
    for (const Direction direction :
         {Direction::north, Direction::south, Direction::west, Direction::east}) {
        const auto span = std::ssize(bridge_span(state, direction));
        items.push_back({fmt::format("To the {}: {}", name_of(direction),
                                     span == 0 ? "no water" : ui::counted(span, "tile")),
                         {.action = Action::cast, .direction = direction, .spell = Spell::bridge}});
    }
    return items;
}

}  // namespace

void SpellSheet::frame(ui::Gui& gui, ui::Shell& shell) {
    const Hero& hero = quest_.state().hero;
    ui::Rect room = ui::sheet(gui.canvas, 1040, 660).inset(10, 0);
    ui::heading(gui.canvas, room, "Spell book");
    if (ui::close_button(gui, room)) shell.pop();
    const std::string summary =
        fmt::format("You hold {} of {}, at spell power {}. Towns sell them.{}", hero.spells.total(),
                    ui::counted(hero.max_spells, "spell"), hero.spell_power,
                    hero.knows_magic ? "" : " To cast, you must first be taught by the archmage.");
    gui.canvas.text(summary, room.cut_bottom(26, 6), prose);

    const ui::Rect captions = room.cut_top(28);
    const ui::TextStyle caption{19, ui::colors::ink, ui::Align::centre, ui::Face::bold};
    gui.canvas.text("In battle", captions.column(0, 2, 20), caption);
    gui.canvas.text("On the road", captions.column(1, 2, 20), caption);
    for (int index = 0; index < spell_count; ++index) {
        const ui::Rect row = room.column(index / combat_spell_count, 2, 20)
                                 .row(index % combat_spell_count, combat_spell_count, 5);
        show_spell(gui, shell, static_cast<Spell>(index), row);
    }
}

void SpellSheet::show_spell(ui::Gui& gui, ui::Shell& shell, Spell spell, ui::Rect row) {
    const State& state = quest_.state();
    const int charges = state.hero.spells[spell];
    ui::Canvas& canvas = gui.canvas;
    draw_slot(canvas, row);
    row = row.inset(8, 4);
    canvas.sprite({art_of(spell)}, row.cut_left(row.height, 10),
                  ui::colors::white.faded(charges > 0 ? 1 : 0.45F));
    if (!is_combat_spell(spell) && charges > 0 &&
        ui::button(gui, fmt::format("cast.{}", name_of(spell)), row.cut_right(76, 8).inset(0, 5),
                   {.label = "Cast",
                    .why_not = check_spell(state, spell).value_or(""),
                    .emphasis = ui::Emphasis::primary})) {
        shell.pop();
        cast(shell, spell);
    }
    const std::string title =
        charges > 0 ? fmt::format("{} × {}", title_of(spell), charges) : title_of(spell);
    canvas.text(title, row.row(0, 2, 0),
                {19, charges > 0 ? ui::colors::ink : ui::colors::faint_ink, ui::Align::left,
                 ui::Face::bold});
    canvas.text(effect_in(state, spell), row.row(1, 2, 0), small_print);
}

void SpellSheet::cast(ui::Shell& shell, Spell spell) {
    const State& state = quest_.state();
    const std::string title = title_of(spell);
    const Command command{.action = Action::cast, .spell = spell};
    if (spell == Spell::bridge) {
        shell.open<CommandList>(
            quest_,
            Tale{"alcove", title, "Which way? The spell is spent even where there is no water."},
            bridges_for(state));
    } else if (spell == Spell::town_gate || spell == Spell::castle_gate) {
        shell.open<CommandList>(quest_, Tale{"alcove", title, "Where to? A boat stays behind."},
                                gates_for(state, spell));
    } else if (would_fizzle(state, spell)) {
        shell.open<ui::Notice>(
            ui::Notice::Text{fmt::format("Cast {}?", title),
                             "With no spell power it will do nothing.", "Cast anyway"},
            [&quest = quest_, command](ui::Shell&) { quest.submit(command); });
    } else {
        quest_.submit(command);
    }
}

}  // namespace regalia::bounty::adventure
