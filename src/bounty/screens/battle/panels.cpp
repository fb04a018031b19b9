#include "bounty/screens/battle/panels.h"

#include <fmt/core.h>

#include <cmath>
#include <vector>

#include "bounty/battle/damage.h"
#include "bounty/battle/spells.h"
#include "bounty/screens/battle/dialogs.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"
#include "ui/dialog.h"
#include "ui/game_menu.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::battle {
namespace {

std::string status_text(const Battle& battle, UnitId id) {
    if (battle.out_of_control.has(id)) return "Out of control";
    if (battle.frozen.has(id)) return "Frozen";
    if (side_of(id) == Side::enemy) {
        return battle.retaliated.has(id) ? "Enemy · has hit back" : "Enemy";
    }
    if (battle.acted.has(id)) return "Yours · has acted";
    if (id == battle.acting) return "Yours · to act now";
    return battle.waited.has(id) ? "Yours · waiting" : "Yours";
}

std::vector<std::pair<std::string_view, std::string>> figures_of(const Battle& battle, UnitId id) {
    const Unit& unit = battle[id];
    const Figures& figures = unit.figures;
    const auto out_of = [](int left, int whole) {
        return left == whole ? std::to_string(whole) : fmt::format("{}/{}", left, whole);
    };
    const bool pending = side_of(id) == Side::hero && !battle.acted.has(id);
    const bool has_morale = side_of(id) == Side::hero && !battle.out_of_control.has(id);
    const bool shoots = figures.shots > 0;
    return {{"Health", out_of(figures.hit_points - unit.injury, figures.hit_points)},
            {"Skill", std::to_string(figures.skill)},
            {"Blow", span_text({figures.melee.low, figures.melee.high})},
            {"Moves", out_of(pending ? unit.moves : figures.moves, figures.moves)},
            {"Shot", shoots ? span_text({figures.ranged.low, figures.ranged.high}) : "–"},
            {"Shots", shoots ? out_of(unit.shots, figures.shots) : "–"},
            {"Morale", has_morale ? title_of(name_of(morale_of(battle, id))) : "–"},
            {"At start", ui::abridged(unit.initial_count)}};
}

/// Why no spell at all can be cast, or nothing.
std::string why_no_spell(const Battle& battle) {
    std::string why = "You have no combat spells.";
    for (int index = 0; index < combat_spell_count; ++index) {
        const auto spell = static_cast<Spell>(index);
        if (battle.hero.spells[spell] == 0) continue;
        why = sentence(check_spell(battle, spell).value_or(""));
    }
    return why;
}

void resolve_unless_risky(ui::Shell& shell, Fight& fight) {
    constexpr int safe_percent = 95;
    const int chance = winning_percent([&](int trial) {
        Battle battle = fight.battle();
        battle.random = Random(trial);
        return battle;
    });
    if (chance >= safe_percent) return fight.resolve();
    const std::string odds = fmt::format(
        "From here your army would win about {}% of the time. It casts no spells by itself. {}",
        chance, fight.look().cost_of_defeat);
    shell.open<ui::Notice>(
        ui::Notice::Text{"Leave it to chance?", odds, "Resolve", "pictures/notice", true},
        [&fight](ui::Shell&) { fight.resolve(); });
}

void offer_to_give_up(ui::Shell& shell, Fight& fight) {
    fight.automatic = false;
    shell.open<ui::Notice>(
        ui::Notice::Text{"Give up the battle?",
                         "This counts as a defeat. " + fight.look().cost_of_defeat, "Give up",
                         "pictures/defeat", true},
        [&fight](ui::Shell& /*shell*/) { fight.give({{Action::give_up}}); });
}

std::string turn_text(const Battle& battle) {
    if (battle.ending) return battle.won() ? "Victory" : "Defeat";
    const std::string_view troop = name_of(battle[battle.acting].troop);
    return fmt::format("{} {}", side_of(battle.acting) == Side::hero ? "Your" : "Enemy", troop);
}

}  // namespace

void show_stack_card(ui::Canvas& canvas, ui::Rect rect, const Battle& battle, UnitId id) {
    const Unit& unit = battle[id];
    ui::Rect room = ui::panel(canvas, rect, 12);
    ui::Rect head = room.cut_top(64, 6);
    const ui::Rect picture = head.cut_left(64, 10);
    canvas.rounded(picture, 8, color_of(battle, id).toward(ui::colors::parchment, 0.6F));
    canvas.sprite({art_of(unit.troop)}, picture);
    head.cut_top(6);
    canvas.text(creatures(unit.troop, unit.count), head.cut_top(30),
                {23, ui::colors::ink, ui::Align::left, ui::Face::bold});
    canvas.text(status_text(battle, id), head.cut_top(22),
                {17, color_of(battle, id).toward(ui::colors::ink, 0.35F)});

    const ui::Rect table = room.cut_top(88, 4);
    int index = 0;
    for (const auto& [label, value] : figures_of(battle, id)) {
        ui::Rect entry = table.row(index / 2, 4, 0).column(index % 2, 2, 20);
        canvas.text(label, entry.cut_left(56), {16, ui::colors::faint_ink});
        canvas.text(value, entry, {16, ui::colors::ink, ui::Align::right, ui::Face::bold});
        ++index;
    }
    canvas.paragraph(abilities_text(unit.figures), room, {15, ui::colors::good});
}

void show_log(ui::Gui& gui, ui::Rect rect, const Playback& playback, int& lines_back) {
    constexpr int page = 5;
    ui::Rect room = ui::panel(gui.canvas, rect, 10);
    const std::deque<Playback::Line>& log = playback.log();
    if (gui.touch("log", rect, ui::Focus::never).hovered) {
        lines_back += static_cast<int>(std::lround(gui.input().wheel));
        gui.set_tooltip("Scroll with the wheel, or Page Up and Page Down.");
    }
    if (gui.take_repeating_key(SDLK_PAGEUP)) lines_back += page;
    if (gui.take_repeating_key(SDLK_PAGEDOWN)) lines_back -= page;

    const ui::TextStyle style{15};
    const auto height_of = [&](int index) {
        return gui.canvas.measure(log[index].text, style, room.width - 13).y + 3;
    };
    const int count = static_cast<int>(log.size());
    lines_back = playback.is_behind() ? 0 : std::clamp(lines_back, 0, std::max(count - 1, 0));
    int first = count - lines_back;
    float used = 0;
    while (first > 0 && used + height_of(first - 1) <= room.height) used += height_of(--first);
    while (lines_back > 0 && used + height_of(count - lines_back) <= room.height) {
        used += height_of(count - lines_back--);
    }

    for (int index = first; index < count - lines_back; ++index) {
        ui::Rect row = room.cut_top(height_of(index));
        if (const std::optional<Side> actor = log[index].actor) {
            gui.canvas.rounded(row.cut_left(7, 6).cut_top(18).middle(7),
                               *actor == Side::hero ? 4 : 0, color_of(*actor));
            gui.canvas.paragraph(log[index].text, row, style);
        } else {
            gui.canvas.rounded(row.inset(0, 1), 4, ui::colors::old_parchment);
            gui.canvas.text(log[index].text, row,
                            {14, ui::colors::ink, ui::Align::centre, ui::Face::bold});
        }
    }
}

void show_orders(ui::Gui& gui, ui::Shell& shell, ui::Rect rect, Fight& fight) {
    const Battle& battle = fight.battle();
    const ui::Rect room = ui::panel(gui.canvas, rect, 9);
    const auto order = [&](std::string_view id, int index, ui::ButtonLook look) {
        look.text_size = 18;
        look.align = ui::Align::left;
        if (battle.ending) look.why_not = "The battle is over.";
        return ui::button(gui, id, room.row(index / 2, 3, 5).column(index % 2, 2, 5), look);
    };
    const auto lit_if = [](bool lit) { return lit ? ui::Emphasis::chosen : ui::Emphasis::plain; };
    const std::string_view busy = fight.automatic ? "Your army is fighting by itself." : "";
    const std::string_view waited =
        battle.waited.has(battle.acting) ? "This stack has waited already." : busy;

    if (order("wait", 0,
              {"Wait", "icons/hourglass", SDLK_w, "Act after your other stacks, keeping any moves.",
               waited})) {
        fight.give({{Action::wait}});
    }
    if (order("pass", 1, {"Pass", "icons/hold", SDLK_p, "End this stack's action.", busy})) {
        fight.give({{Action::pass}});
    }
    if (fight.aim) {
        if (order("cast", 2,
                  {"Cancel", "bounty/icons/spell_book", SDLK_c, "Keep the spell.", "",
                   lit_if(true)})) {
            fight.aim.reset();
        }
    } else if (order("cast", 2,
                     {"Cast", "bounty/icons/spell_book", SDLK_c, "Open the spell book.",
                      why_no_spell(battle)})) {
        fight.automatic = false;
        fight.playback.skip();
        shell.open<SpellBookDialog>(fight);
    }
    if (order("auto", 3,
              {"Auto", "icons/auto", SDLK_a,
               "Let your army fight by itself, without spells, until you stop it.",
               fight.why_not_automatic(), lit_if(fight.automatic)})) {
        fight.automatic = !fight.automatic;
        fight.aim.reset();
    }
    if (order("resolve", 4,
              {"Resolve", "icons/speed", SDLK_q, "Auto-fight to the end at once.",
               fight.why_not_automatic()})) {
        resolve_unless_risky(shell, fight);
    }
    if (order("give_up", 5, {"Give up", "icons/standby", SDLK_g, "Accept defeat."})) {
        offer_to_give_up(shell, fight);
    }
}

void show_battle_bar(ui::Gui& gui, ui::Shell& shell, ui::Rect rect, Fight& fight) {
    const Battle& battle = fight.playback.shown();
    const ui::TextStyle style{20, ui::colors::cream};
    ui::Rect room = rect.inset(8, 6);
    if (ui::menu_button(gui, room.cut_left(40, 10))) {
        fight.automatic = false;
        shell.open<ui::GameMenu>(fight.host().savable(), open_battle_help);
    }
    if (gui.take_key(SDLK_F1)) open_battle_help(shell);
    const auto figure = [&](std::string_view icon, std::int64_t number, float width,
                            std::string tip) {
        const ui::Rect place = room.cut_right(width, 8);
        ui::icon_label(gui.canvas, icon, ui::grouped(number), place, style);
        ui::explain(gui, icon, place, std::move(tip));
    };
    figure("bounty/map/chest", battle.spoils, 108, "The gold that victory will bring.");
    figure("bounty/icons/spell_power", battle.hero.spell_power, 66, "Your spell power.");
    figure("bounty/icons/leadership", battle.hero.leadership, 100,
           "Your leadership. A stack with more hit points than this is out of control.");
    gui.canvas.text(fmt::format("Round {}", battle.round), room.cut_right(100, 12), style);
    const ui::Rect turn = room.cut_right(180, 12).inset(0, 2);
    const Side winner = battle.won() ? Side::hero : Side::enemy;
    gui.canvas.rounded(turn, 15,
                       battle.ending ? color_of(winner) : color_of(battle, battle.acting));
    gui.canvas.text(turn_text(battle), turn.inset(10, 0),
                    {19, ui::colors::white, ui::Align::centre, ui::Face::bold});
    gui.canvas.text(fight.look().title, room,
                    {24, ui::colors::bright_gold, ui::Align::left, ui::Face::heading});
}

}  // namespace regalia::bounty::battle
