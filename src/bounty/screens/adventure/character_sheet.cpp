#include "bounty/screens/adventure/character_sheet.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

constexpr float line_height = 27;

}  // namespace

void CharacterSheet::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::sheet(gui.canvas, 940, 560).inset(14, 0);
    ui::heading(gui.canvas, room, fmt::format("The {}", rank_of(state_).title));
    if (ui::close_button(gui, room)) shell.pop();
    show_artifacts(gui, room.cut_bottom(124, 14));
    room.cut_top(8);
    draw_rank(gui.canvas, room.cut_left(200, 32));
    draw_figures(gui.canvas, room.column(0, 2, 40));
    draw_score(gui.canvas, room.column(1, 2, 40), state_);
}

void CharacterSheet::draw_rank(ui::Canvas& canvas, ui::Rect room) const {
    draw_portrait(canvas, portrait_of(state_.hero.hero_class), room.cut_top(room.width, 8));
    const std::optional<int> needed = villains_needed(state_);
    std::string prospect = "You hold the highest rank.";
    if (needed) {
        prospect = *needed == 0 ? "The king will promote you: go and see him."
                                : fmt::format("Catch {} for promotion.",
                                              ui::counted(*needed, "more villain"));
    }
    canvas.paragraph(prospect, room, {17, ui::colors::ink, ui::Align::centre});
}

void CharacterSheet::draw_figures(ui::Canvas& canvas, ui::Rect room) const {
    const Hero& hero = state_.hero;
    const auto line = [&](std::string_view label, const std::string& value) {
        ui::figure_row(canvas, room.cut_top(line_height), label, value);
    };
    line("Leadership", ui::grouped(hero.leadership));
    line("Gold", ui::grouped(hero.gold));
    line("Commission a week", ui::grouped(hero.commission));
    line("Spell power", ui::grouped(hero.spell_power));
    line("Spells held", fmt::format("{} of {}", hero.spells.total(), hero.max_spells));
    line("Can cast", hero.knows_magic ? "Yes" : "Not yet");
    line("Siege weapons", hero.siege_weapons ? "Yes" : "No");
    line("Sea charts",
         fmt::format("{} of {}", std::ranges::count(state_.lands, true, &Land::charted),
                     continent_count));
    line("Days left", ui::grouped(state_.calendar.days_left));
}

void CharacterSheet::show_artifacts(ui::Gui& gui, ui::Rect strip) const {
    for (int index = 0; index < artifact_count; ++index) {
        const auto artifact = static_cast<Artifact>(index);
        const bool found = state_.hero.artifacts.has(artifact);
        ui::Rect slot = strip.column(index, artifact_count, 6);
        draw_slot(gui.canvas, slot);
        ui::explain(gui, name_of(artifact), slot,
                    found ? std::string(power_of(artifact)) : "Not yet found.");
        gui.canvas.paragraph(
            title_of(artifact), slot.cut_bottom(42).inset(3, 0),
            {15, found ? ui::colors::ink : ui::colors::faint_ink, ui::Align::centre});
        gui.canvas.sprite({picture_of(artifact)}, slot.middle(70),
                          found ? ui::colors::white : ui::colors::night.faded(0.18F));
    }
}

void draw_score(ui::Canvas& canvas, ui::Rect room, const State& state) {
    const Score score = score_of(state);
    const auto part = [&](std::string_view label, const ScorePart& figures) {
        ui::figure_row(canvas, room.cut_top(line_height),
                       fmt::format("{}: {}", label, ui::grouped(figures.count)),
                       ui::grouped(figures.points));
    };
    part("Villains caught", score.villains);
    part("Artifacts found", score.artifacts);
    part("Castles garrisoned", score.castles);
    part("Followers killed", score.followers_killed);
    ui::figure_row(canvas, room.cut_top(line_height),
                   fmt::format("Difficulty: {}", name_of(state.difficulty)),
                   fmt::format("× {}", score.percent / 100.0));
    ui::rule(canvas, room);
    ui::figure_row(canvas, room.cut_top(line_height), "Score", ui::grouped(score.total),
                   ui::Face::bold);
}

}  // namespace regalia::bounty::adventure
