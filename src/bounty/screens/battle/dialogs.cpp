#include "bounty/screens/battle/dialogs.h"

#include <fmt/core.h>

#include "bounty/battle/spells.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::battle {
namespace {

bool show_spell(ui::Gui& gui, ui::Rect rect, const Battle& battle, Spell spell) {
    const std::string why_not = sentence(check_spell(battle, spell).value_or(""));
    const int number = index_of(spell) + 1;
    const bool chosen =
        ui::button(gui, name_of(spell), rect, {.key = SDLK_0 + number, .why_not = why_not});
    const float opacity = why_not.empty() ? 1 : 0.7F;
    const ui::Color light = ui::colors::cream.faded(opacity);
    ui::Rect room = rect.inset(10, 3).moved({0, -1});
    gui.canvas.text(
        std::to_string(number), room.cut_left(12, 6),
        {14, ui::colors::bright_gold.faded(opacity), ui::Align::centre, ui::Face::bold});
    gui.canvas.sprite({art_of(spell)}, room.cut_left(42, 10).middle(42),
                      ui::colors::white.faded(opacity));
    gui.canvas.text("× " + ui::grouped(battle.hero.spells[spell]), room.cut_right(64, 6),
                    {20, light, ui::Align::right, ui::Face::bold});
    gui.canvas.text(title_of(name_of(spell)), room.cut_top(25),
                    {20, light, ui::Align::left, ui::Face::bold});
    gui.canvas.text(spell_text(spell, potency_of(battle, spell)), room, {16, light});
    return chosen;
}

void show_losses(ui::Canvas& canvas, ui::Rect rect, const Battle& battle, Side side) {
    canvas.rounded(rect, 8, color_of(side).toward(ui::colors::parchment, 0.86F));
    rect = rect.inset(10, 4);
    canvas.text(
        side == Side::hero ? "Yours" : "Theirs", rect.cut_left(62),
        {19, color_of(side).toward(ui::colors::ink, 0.35F), ui::Align::left, ui::Face::bold});
    for (const UnitId id : units_of(side)) {
        Unit unit = battle[id];
        if (unit.initial_count == 0) continue;
        if (side == Side::hero && !battle.won()) unit.count = 0;  // A beaten army scatters.
        ui::Rect slot = rect.column(slot_of(id), army_slots, 4);
        const int change = unit.count - unit.initial_count;
        canvas.sprite({art_of(unit.troop)}, slot.cut_top(52).middle(52),
                      ui::colors::white.faded(unit.count > 0 ? 1 : 0.45F));
        const std::string gain = change > 0 ? "+" + ui::grouped(change) : "no loss";
        canvas.text(change < 0 ? ui::grouped(change) : gain, slot.cut_top(19),
                    {17, change < 0 ? ui::colors::bad : ui::colors::good, ui::Align::centre,
                     ui::Face::bold});
        canvas.text(unit.count > 0 ? ui::grouped(unit.count) + " left" : "none left", slot,
                    {14, ui::colors::faint_ink, ui::Align::centre});
    }
}

std::string verdict_text(const Fight& fight) {
    const Battle& battle = fight.battle();
    if (battle.won()) {
        return fmt::format("Won in {}. The spoils come to {} gold.",
                           ui::counted(battle.round, "round"), ui::grouped(battle.spoils));
    }
    const bool stalled = battle.ending == Ending::stalemate;
    std::string cause =
        stalled ? "Your army would not obey, and could not win." : "You gave up the fight.";
    if (battle.ending == Ending::wiped_out) {
        cause =
            battle.living.empty() ? "Both armies fell together." : "Your last stack has fallen.";
    }
    return cause + ' ' + fight.look().cost_of_defeat;
}

}  // namespace

void SpellBookDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    const Battle& battle = fight_.battle();
    ui::Rect room = ui::sheet(gui.canvas, 560, 620);
    ui::heading(gui.canvas, room, "Combat spells");
    const ui::Rect note = room.cut_top(26, 8);
    if (battle.hero.spell_power == 0) {
        ui::icon_label(gui.canvas, "icons/warning",
                       "At spell power 0, only Teleport and Freeze do anything.", note.inset(26, 0),
                       {18, ui::colors::bad});
    } else {
        const std::string_view limit =
            battle.troop_cast ? "Casting takes this stack's action." : "One spell a round.";
        gui.canvas.text(
            fmt::format("Spell power {}. {}", ui::grouped(battle.hero.spell_power), limit), note,
            {18, ui::colors::faint_ink, ui::Align::centre});
    }
    room.cut_bottom(6);
    const ui::Rect close = room.cut_bottom(42, 12).column(1, 3, 0);
    for (int index = 0; index < combat_spell_count; ++index) {
        const auto spell = static_cast<Spell>(index);
        if (!show_spell(gui, room.row(index, combat_spell_count, 6), battle, spell)) continue;
        fight_.aim = Aim{spell};
        shell.pop();
    }
    if (ui::button(gui, "close", close, {.label = "Close", .key = SDLK_ESCAPE})) shell.pop();
}

void ResultSheet::frame(ui::Gui& gui, ui::Shell& shell) {
    const Battle& battle = fight_.battle();
    const std::string verdict = verdict_text(fight_);
    const ui::TextStyle style{19, ui::colors::ink, ui::Align::centre};
    const float text_height =
        std::min(gui.canvas.measure(verdict, style, ui::dialog_text_width).y, 90.0F);
    ui::Rect room = ui::dialog(gui.canvas, battle.won() ? "pictures/victory" : "pictures/defeat",
                               battle.won() ? "Victory" : "Defeat", 268 + text_height);
    gui.canvas.paragraph(verdict, room.cut_top(text_height, 10), style);
    show_losses(gui.canvas, room.cut_top(98, 6), battle, Side::hero);
    show_losses(gui.canvas, room.cut_top(98, 12), battle, Side::enemy);
    const bool pressed =
        ui::button(gui, "continue", room.column(1, 3, 0),
                   {.label = "Continue", .key = SDLK_RETURN, .emphasis = ui::Emphasis::primary});
    if (!pressed && !gui.take_key(SDLK_ESCAPE)) return;
    shell.pop();
    shell.pop();
}

}  // namespace regalia::bounty::battle
