#include "monarch/screens/bottom_bar.h"

#include <fmt/core.h>

#include "monarch/screens/look.h"
#include "monarch/screens/order_menu.h"
#include "monarch/screens/words.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr float bar_button_text = 16;

void show_event_line(ui::Gui& gui, Play& play, ui::Rect rect) {
    const Chronicle::Entry* headline = play.chronicle.headline();
    if (headline == nullptr) {
        return gui.canvas.text("Defeat the other leaders before the days run out.", rect,
                               {18, ui::colors::old_parchment});
    }
    const ui::Touch touch = gui.touch("event", rect, ui::Focus::never);
    if (touch.clicked || gui.take_key(SDLK_j)) {
        play.camera.glide_to(centre_of(headline->tile));
        play.effects.mark(headline->tile);
    }
    if (touch.hovered) {
        std::string history;
        for (const Chronicle::Entry& entry : play.chronicle.recent()) history += entry.text + '\n';
        gui.set_tooltip(history + "Click to see where.  [J]");
        gui.canvas.rounded(rect.inset(-4, 0), 6, ui::colors::timber.faded(0.5F));
    }
    const bool grave = headline->weight == Chronicle::Weight::grave;
    gui.canvas.text(headline->text, rect,
                    {18, grave ? ui::colors::bright_gold : ui::colors::parchment});
}

/// A conquered unit on an islet can take no order, and would only spoil those given to the rest.
bool is_marooned(const State& state, const Unit& unit) {
    constexpr int least_room = 12;
    return !unit.leader && Flood(state.board.passable(), unit.at).everywhere().size() < least_room;
}

/// The view stays where it is, since the next click is likely meant for something in it.
void select_where(Play& play, bool (*test)(const Unit&), std::string_view if_none) {
    play.selection.clear();
    play.aiming.reset();
    for (const Unit& unit : play.state().units) {
        if (is_players(unit) && test(unit) && !is_marooned(play.state(), unit)) {
            play.selection.add(unit);
        }
    }
    if (play.selection.empty()) play.message.show(if_none);
}

void show_selectors(ui::Gui& gui, Play& play, ui::Rect& room) {
    const auto selector = [&](std::string_view id, float width, ui::ButtonLook look) {
        look.text_size = bar_button_text;
        return ui::button(gui, id, room.cut_left(width, 4), look);
    };
    if (selector("select.idle", 78,
                 {"Idle", "icons/idle", SDLK_i, "Select the units that have nothing to do."})) {
        select_where(play, is_idle, "No unit is idle.");
    }
    if (selector("select.all", 74,
                 {"All", "icons/everyone", SDLK_e, "Select every unit but the leader."}) ||
        (gui.input().control() && gui.take_key(SDLK_a))) {
        select_where(
            play, [](const Unit& unit) { return !unit.leader; },
            "You have no units just now. Your bases will release more.");
    }
    if (selector("select.leader", 40, {"", "icons/crown", SDLK_l, "Select your leader."})) {
        select_where(
            play, [](const Unit& unit) { return unit.leader; }, "Your leader is dead.");
    }
}

void show_recall(ui::Gui& gui, Play& play, ui::Rect rect) {
    const State& state = play.state();
    const Unit* leader = state.leader_of(player_side);
    const bool away = leader != nullptr && (!state.is_home(*leader) || !leader->route.empty());
    if (ui::button(gui, "recall", rect,
                   {.label = "Recall",
                    .icon = "icons/home",
                    .key = SDLK_HOME,
                    .tip = "Call your leader back to the castle.",
                    .why_not = away ? "" : "Your leader is not out.",
                    .emphasis = ui::Emphasis::primary,
                    .text_size = bar_button_text})) {
        const Kingdom& kingdom = state.kingdom(player_side);
        play.submit(GiveOrder{kingdom.leader, Order::move, kingdom.castle});
    }
}

void show_default_order(ui::Gui& gui, ui::Shell& shell, Play& play, ui::Rect rect) {
    const Order order = play.state().kingdom(player_side).default_order.order;
    const std::string label = fmt::format("New: {}", words_for(order).brief);
    if (ui::button(gui, "default_order", rect,
                   {.label = label,
                    .icon = icon_of(order),
                    .key = SDLK_n,
                    .tip = "Choose the order that new units start on.",
                    .text_size = bar_button_text})) {
        shell.open<DefaultOrderMenu>(play, rect);
    }
}

}  // namespace

void show_bottom_bar(ui::Gui& gui, ui::Shell& shell, Play& play, ui::Rect bar) {
    ui::Rect room = bar.inset(8, 5);
    ui::Rect buttons = room.cut_right(454, 10);
    show_event_line(gui, play, room.inset(4, 0));
    show_selectors(gui, play, buttons);
    show_recall(gui, play, buttons.cut_left(86, 4));
    show_default_order(gui, shell, play, buttons);
}

}  // namespace regalia::monarch
