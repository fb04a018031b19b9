#include "bounty/screens/adventure/hero_screen.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/adventure_screen.h"
#include "bounty/screens/adventure/help.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/tale.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

constexpr auto class_blurbs =
    name_list("A born commander, and the easiest start.", "Leads fewer, but grows strong in magic.",
              "Needs no teaching to cast; leads the fewest.",
              "Promoted soonest, and little use with spells.");
constexpr auto difficulty_titles = name_list("Easy", "Normal", "Hard", "Impossible");

void draw_class_figures(ui::Canvas& canvas, const ClassFacts& facts, ui::Rect room) {
    const Rank& first = facts.ranks.front();
    ui::figure_row(canvas, room.row(0, 5, 0), "Leadership", ui::grouped(first.leadership));
    ui::figure_row(canvas, room.row(1, 5, 0), "Gold", ui::grouped(facts.gold));
    ui::figure_row(canvas, room.row(2, 5, 0), "Income a week", ui::grouped(first.commission));
    ui::figure_row(canvas, room.row(3, 5, 0), "Spell power", ui::grouped(first.spell_power));
    ui::figure_row(canvas, room.row(4, 5, 0), "Room for spells", ui::grouped(first.max_spells));
}

}  // namespace

void HeroScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::sheet(gui.canvas, 1100, 670).inset(12, 0);
    ui::heading(gui.canvas, room, "Choose your hero");
    const ui::Rect footer = room.cut_bottom(50, 12);
    const ui::Rect options = room.cut_bottom(28, 10);
    const ui::Rect difficulties = room.cut_bottom(42, 12);
    constexpr int classes = names<HeroClass>.size();
    for (int index = 0; index < classes; ++index) {
        show_class(gui, static_cast<HeroClass>(index), room.column(index, classes, 12));
    }
    show_difficulties(gui, difficulties);
    show_options(gui, options);

    if (ui::button(gui, "back", footer.column(0, 4, 12), {.label = "Back", .key = SDLK_ESCAPE})) {
        shell.pop();
    }
    if (ui::button(gui, "help", footer.column(1, 4, 12), {"How to play", "icons/help", SDLK_F1})) {
        open_help(shell);
    }
    if (ui::button(gui, "begin", footer.column(1, 2, 12),
                   {.label = "Begin the hunt",
                    .key = SDLK_RETURN,
                    .emphasis = ui::Emphasis::primary,
                    .text_size = 25})) {
        begin(shell);
    }
}

void HeroScreen::show_class(ui::Gui& gui, HeroClass hero_class, ui::Rect card) {
    const ui::Touch touch = gui.touch(fmt::format("class.{}", name_of(hero_class)), card);
    if (touch.clicked) setup_.hero_class = hero_class;
    const bool chosen = setup_.hero_class == hero_class;
    ui::Canvas& canvas = gui.canvas;
    if (chosen || touch.hovered || touch.focused) {
        canvas.rounded(card.inset(-3), 10,
                       chosen && !touch.focused ? ui::colors::timber : ui::colors::gold);
    }
    draw_slot(canvas, card);
    if (chosen) canvas.rounded(card, 7, ui::colors::cream);

    const ClassFacts& facts = content_->tables.classes[hero_class];
    ui::Rect room = card.inset(22, 12);
    draw_portrait(canvas, portrait_of(hero_class), room.cut_top(168, 4).middle(168));
    canvas.text(facts.ranks.front().title, room.cut_top(38),
                {30, ui::colors::ink, ui::Align::centre, ui::Face::heading});
    canvas.paragraph(class_blurbs[index_of(hero_class)], room.cut_top(44, 4),
                     {17, ui::colors::faint_ink, ui::Align::centre});
    draw_class_figures(canvas, facts, room);
    if (chosen) canvas.sprite({"icons/tick"}, {card.right() - 36, card.y + 6, 30, 30});
}

void HeroScreen::show_difficulties(ui::Gui& gui, ui::Rect row) {
    constexpr int count = names<Difficulty>.size();
    for (int index = 0; index < count; ++index) {
        const auto difficulty = static_cast<Difficulty>(index);
        const DifficultyFacts& facts = content_->tables.realm.difficulties[difficulty];
        if (ui::button(gui, fmt::format("difficulty.{}", name_of(difficulty)),
                       row.column(index, count, 12),
                       {.label = fmt::format("{}: {}", difficulty_titles[index],
                                             ui::counted(facts.days, "day")),
                        .tip = fmt::format("Only the days differ, and the score counts {}%.",
                                           facts.score_percent),
                        .emphasis = setup_.difficulty == difficulty ? ui::Emphasis::chosen
                                                                    : ui::Emphasis::plain})) {
            setup_.difficulty = difficulty;
        }
    }
}

void HeroScreen::show_options(ui::Gui& gui, ui::Rect row) {
    Options& options = setup_.options;
    gui.canvas.text("Variant rules:", row.column(0, 4, 12),
                    {17, ui::colors::faint_ink, ui::Align::right});
    ui::checkbox(gui, "real_time", row.column(1, 4, 12), "Real time", options.real_time,
                 "Days pass and foes move by themselves, stopping only for dialogs and battles.");
    ui::checkbox(gui, "troop_cast", row.column(2, 4, 12), "Troops cast the spells",
                 options.troop_cast,
                 "In battle any number of spells may be cast, but each takes a stack’s action.");
    ui::checkbox(gui, "orb_bug", row.column(3, 4, 12), "The lost orb", options.orb_bug,
                 "As in the 1990 game, the first continent’s orb cannot be found.");
}

void HeroScreen::begin(ui::Shell& shell) {
    setup_.seed = shell.next_seed();
    const State state = new_game(content_, setup_);
    const World& world = state.world();
    open_adventure(shell, state, {.title = world.name});
    shell.open<TaleDialog>(Tale{
        "audience", world.king,
        fmt::format(
            "“My scepter is stolen and buried, and without it I shall not last beyond {}. The map "
            "is in pieces, shared among "
            "{} villains and {} old treasures. Hunt them down, {}, and dig it up.”\n\n"
            "Recruit in the castle just north of you, and grow on chests and wandering bands. "
            "Towns give contracts, and sell the siege weapons that every castle takes: keep {} "
            "gold for those.",
            ui::counted(state.calendar.days_left, "day"), villain_count, artifact_count,
            rank_of(state).title, ui::grouped(state.tables().realm.prices.siege_weapons))});
}

}  // namespace regalia::bounty::adventure
