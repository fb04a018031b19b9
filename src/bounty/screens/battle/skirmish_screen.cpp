#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bounty/battle/battle.h"
#include "bounty/formats/spell_file.h"
#include "bounty/formats/troop_file.h"
#include "bounty/screens/battle/fight.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/number_fields.h"
#include "bounty/screens/battle/skirmish.h"
#include "bounty/screens/battle/words.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::battle {
namespace {

constexpr int max_skirmish_charges = 99;
constexpr int balancing_guesses = 8;
constexpr int first_count = 10;

std::string troop_tip(Troop troop) {
    return fmt::format("{}. {}", title_of(name_of(troop)),
                       figures_text(shipped_troops()[troop].figures));
}

/// A tile for a picture, with a coloured rim if it is the chosen one.
ui::Touch tile(ui::Gui& gui, const std::string& id, ui::Rect rect, bool chosen, ui::Color color) {
    const ui::Touch touch = gui.touch(id, rect);
    if (touch.focused) {
        gui.canvas.rounded(rect.inset(-4), 11, ui::colors::outline);
        gui.canvas.rounded(rect.inset(-3), 10, ui::colors::bright_gold);
    }
    gui.canvas.rounded(rect, 8, chosen ? color : ui::colors::old_parchment);
    const ui::Color face = color.toward(ui::colors::cream, chosen ? 0.72F : 0.9F);
    gui.canvas.rounded(rect.inset(chosen ? 3 : 1.5F), 6,
                       touch.hovered ? face.toward(ui::colors::white, 0.5F) : face);
    return touch;
}

class SkirmishScreen final : public ui::Screen {
public:
    void frame(ui::Gui& gui, ui::Shell& shell) override {
        ui::backdrop(gui.canvas, siege_ ? "bounty/battle/siege" : "bounty/battle/field", 16.0F / 9);
        ui::Rect room = ui::sheet(gui.canvas, 1180, 660).inset(8, 0);
        ui::heading(gui.canvas, room, "Skirmish");
        const ui::Rect armies = room.cut_top(176, 8);
        show_army(gui, armies.column(0, 2, 40), Side::hero);
        show_army(gui, armies.column(1, 2, 40), Side::enemy);
        show_roster(gui, room.cut_top(174, 14));
        show_magic(gui, room.cut_top(64, 14));
        show_options(gui, room.cut_top(30));
        room.cut_bottom(8);
        show_buttons(gui, shell, room.cut_bottom(48));
    }

    bool fills_window() const override { return true; }

private:
    Setup setup(std::uint64_t seed) const {
        Setup setup{.seed = seed, .hero = hero_, .siege = siege_, .troop_cast = troop_cast_};
        for (const UnitId id : all_units) {
            const Stack stack = slots_[index_of(id)];
            if (stack.count > 0) {
                (side_of(id) == Side::hero ? setup.army : setup.enemy).push_back(stack);
            }
        }
        if (enough_leadership_) {
            setup.hero.leadership = leadership_for(setup.army, shipped_troops());
        }
        if (sword_) setup.hero.artifacts.add(Artifact::sword);
        if (shield_) setup.hero.artifacts.add(Artifact::shield);
        return setup;
    }

    void show_army(ui::Gui& gui, ui::Rect room, Side side) {
        gui.canvas.text(
            side == Side::hero ? "Your army" : "The enemy", room.cut_top(26, 4),
            {21, color_of(side).toward(ui::colors::ink, 0.3F), ui::Align::left, ui::Face::bold});
        for (const UnitId id : units_of(side)) {
            show_slot(gui, room.column(slot_of(id), army_slots, 7), id);
        }
    }

    void show_slot(ui::Gui& gui, ui::Rect rect, UnitId id) {
        Stack& stack = slots_[index_of(id)];
        const std::string name = fmt::format("{}.{}", name_of(side_of(id)), slot_of(id));
        const ui::Rect count = rect.cut_bottom(32, 5);
        const ui::Touch touch = tile(gui, name, rect, id == chosen_, color_of(side_of(id)));
        if (touch.clicked) chosen_ = id;
        if (stack.count == 0) {
            return gui.canvas.text("Empty", rect, {17, ui::colors::faint_ink, ui::Align::centre});
        }

        const bool rebels =
            side_of(id) == Side::hero &&
            is_out_of_control(stack.count, shipped_troops()[stack.troop].figures, hero_.leadership);
        if (touch.hovered) {
            gui.set_tooltip(troop_tip(stack.troop) +
                            (rebels ? "Too many for your leadership." : ""));
        }
        if (rebels) gui.canvas.sprite({"icons/warning"}, {rect.right() - 28, rect.y + 5, 23, 23});
        gui.canvas.text(title_of(name_of(stack.troop)), rect.cut_bottom(30).inset(5, 0),
                        {17, ui::colors::ink, ui::Align::centre});
        gui.canvas.sprite({.name = art_of(stack.troop), .mirrored = side_of(id) == Side::enemy},
                          rect.middle(78).moved({0, 5}));
        numbers_.show(gui, name + ".count", count, stack.count, 1, max_stack_count);
    }

    void show_roster(ui::Gui& gui, ui::Rect room) {
        constexpr int across = 13;
        Stack& stack = slots_[index_of(chosen_)];
        const ui::Color color = color_of(side_of(chosen_));
        gui.canvas.text(fmt::format("Choose the troop for {} slot {}",
                                    side_of(chosen_) == Side::hero ? "your" : "the enemy's",
                                    slot_of(chosen_) + 1),
                        room.cut_top(26, 4), {18, ui::colors::faint_ink, ui::Align::centre});
        const auto place = [&](int index) {
            return room.row(index / across, 2, 6).column(index % across, across, 6);
        };
        for (int index = 0; index < troop_count; ++index) {
            const auto troop = static_cast<Troop>(index);
            const ui::Touch touch = tile(gui, std::string(name_of(troop)), place(index),
                                         stack.count > 0 && stack.troop == troop, color);
            gui.canvas.sprite({art_of(troop)}, place(index).middle(62));
            if (touch.hovered) gui.set_tooltip(troop_tip(troop));
            if (touch.clicked) stack = {troop, stack.count > 0 ? stack.count : first_count};
        }
        if (tile(gui, "nobody", place(troop_count), stack.count == 0, color).clicked) {
            stack.count = 0;
        }
        gui.canvas.text("Empty", place(troop_count),
                        {17, ui::colors::faint_ink, ui::Align::centre});
    }

    void show_magic(ui::Gui& gui, ui::Rect room) {
        int column = 0;
        const auto field = [&](std::string_view id, std::string_view icon, int& value, int high) {
            ui::Rect rect = room.column(column++, combat_spell_count + 2, 10);
            ui::Rect label = rect.cut_top(28, 4);
            gui.canvas.sprite({icon}, label.cut_left(28, 3));
            gui.canvas.text(title_of(id), label, {16});
            return numbers_.show(gui, std::string(id), rect, value, 0, high);
        };
        hero_.leadership = setup(0).hero.leadership;
        if (field("leadership", "bounty/icons/leadership", hero_.leadership, max_leadership)) {
            enough_leadership_ = false;
        }
        field("spell_power", "bounty/icons/spell_power", hero_.spell_power, max_spell_power);
        for (int index = 0; index < combat_spell_count; ++index) {
            const auto spell = static_cast<Spell>(index);
            field(name_of(spell), art_of(spell), hero_.spells[spell], max_skirmish_charges);
        }
    }

    void show_options(ui::Gui& gui, ui::Rect room) {
        int column = 0;
        const auto option = [&](std::string_view id, std::string_view label, bool& value,
                                std::string_view tip) {
            ui::checkbox(gui, id, room.column(column++, 5, 10), label, value, tip);
        };
        option("enough", "Just enough leadership", enough_leadership_,
               "Keeps your whole army under control, until a stack grows.");
        option("sword", "Sword of Prowess", sword_, "Your troops deal half as much again.");
        option("shield", "Shield of Protection", shield_, "Your troops take a quarter less.");
        option("troop_cast", "Troops cast spells", troop_cast_,
               "Each stack may spend its action on a spell.");
        option("siege", "Siege", siege_, "Fight inside a castle instead of in the field.");
    }

    void show_buttons(ui::Gui& gui, ui::Shell& shell, ui::Rect room) {
        const Setup chosen = setup(0);
        const bool ready = !chosen.army.empty() && !chosen.enemy.empty();
        const std::string_view unready = "Each side needs a stack.";
        if (ui::button(gui, "back", room.cut_left(150, 10),
                       {.label = "Back", .key = SDLK_ESCAPE})) {
            shell.pop();
        }
        if (ui::button(gui, "random", room.cut_left(210, 16),
                       {"Random armies", "icons/everyone", SDLK_r})) {
            roll_armies(shell.next_seed());
        }
        if (ui::button(gui, "fight", room.cut_right(220, 16),
                       {.label = "Fight",
                        .icon = "icons/swords",
                        .key = SDLK_RETURN,
                        .why_not = ready ? "" : unready,
                        .emphasis = ui::Emphasis::primary,
                        .text_size = 25})) {
            std::vector<Event> prelude;
            const Battle battle = new_battle(setup(shell.next_seed()), shipped_troops(),
                                             shipped_spells(), Events(prelude));
            shell.push(skirmish_battle(battle, prelude));
        }
        const std::string odds =
            ready
                ? fmt::format("Auto-fight would win about {}% of these battles.", winning_percent())
                : std::string(unready);
        gui.canvas.text(odds, room, {19, ui::colors::faint_ink, ui::Align::right});
    }

    int winning_percent() {
        const Hash key = Rules::hash(deploy(setup(0), shipped_troops(), shipped_spells()));
        if (std::exchange(tried_, key) == key) return percent_;
        return percent_ = battle::winning_percent([&](int trial) {
                   return new_battle(setup(trial), shipped_troops(), shipped_spells());
               });
    }

    /// Random troops, with the enemy's numbers tuned towards an even fight.
    void roll_armies(std::uint64_t seed) {
        Random random(seed);
        for (Stack& stack : slots_) stack.troop = static_cast<Troop>(random.below(troop_count));
        const int gold = 1000 * random.between(5, 20);
        spend_on_each_stack(Side::hero, gold);
        int low = 0;
        int high = 4 * gold;
        for (int guess = 0; guess < balancing_guesses; ++guess) {
            const int middle = (low + high) / 2;
            spend_on_each_stack(Side::enemy, middle);
            (winning_percent() >= 50 ? low : high) = middle;
        }
        spend_on_each_stack(Side::enemy, low);
    }

    void spend_on_each_stack(Side side, int gold) {
        for (const UnitId id : units_of(side)) {
            Stack& stack = slots_[index_of(id)];
            stack.count = std::max(gold / shipped_troops()[stack.troop].cost, 1);
        }
    }

    /// A count of 0 is an empty slot.
    std::array<Stack, unit_count> slots_{{{Troop::knights, 10},
                                          {Troop::archers, 35},
                                          {Troop::cavalry, 15},
                                          {Troop::pikemen, 30},
                                          {},
                                          {Troop::orcs, 40},
                                          {Troop::wolves, 60},
                                          {Troop::trolls, 5},
                                          {Troop::vampires, 4},
                                          {Troop::skeletons, 60}}};
    UnitId chosen_{};
    Commander hero_{.spell_power = 3, .spells = {{1, 1, 2, 2, 1, 1, 1}}};
    bool enough_leadership_ = true;
    bool sword_ = false;
    bool shield_ = false;
    bool troop_cast_ = false;
    bool siege_ = false;
    NumberFields numbers_;
    Hash tried_ = 0;  ///< Of the setup that `percent_` is for.
    int percent_ = 0;
};

}  // namespace
}  // namespace regalia::bounty::battle

namespace regalia::bounty {

void open_skirmish_screen(ui::Shell& shell) {
    // A faulty table is reported now, and not in every frame of the screen.
    shipped_troops();
    shipped_spells();
    shell.open<battle::SkirmishScreen>();
}

}  // namespace regalia::bounty
