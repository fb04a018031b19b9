#include "monarch/screens/order_menu.h"

#include <fmt/core.h>

#include "monarch/rules/ordered_units.h"
#include "monarch/screens/look.h"
#include "monarch/screens/order_preview.h"
#include "monarch/screens/words.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr float menu_width = 232;
constexpr float menu_row = 33;
constexpr float menu_row_gap = 3;
constexpr float switch_height = 25;
constexpr float menu_padding = 9;

float menu_height(std::size_t rows) {
    return static_cast<float>(rows) * (menu_row + menu_row_gap) + 2 * switch_height +
           2 * menu_padding + 2;
}

/// Draws a menu's panel and returns the room inside. A click outside or Escape closes it.
ui::Rect open_menu(ui::Gui& gui, ui::Shell& shell, ui::Rect rect) {
    const bool pressed_outside = gui.input().released && !rect.contains(gui.input().pointer);
    if (pressed_outside || gui.take_key(SDLK_ESCAPE)) shell.pop();
    gui.canvas.rounded(rect.inset(-2), 10, ui::colors::night);
    return ui::panel(gui.canvas, rect, menu_padding);
}

ui::ButtonLook menu_item(Order order, bool chosen) {
    const OrderWords& words = words_for(order);
    return {.label = words.name,
            .icon = icon_of(order),
            .key = words.key,
            .emphasis = chosen ? ui::Emphasis::chosen : ui::Emphasis::plain,
            .text_size = 18,
            .align = ui::Align::left};
}

}  // namespace

OrderMenu::OrderMenu(Play& play, Tile target)
    : play_(play), target_(target), previewed_(natural_order(play, target)), orders_{previewed_} {
    if (previewed_ == Order::move) return;
    for (int index = 0; index < index_of(Order::move); ++index) {
        const auto order = static_cast<Order>(index);
        const Unit* there = play.state().units.at(target);
        const bool pointless = misses_target(play.state(), order, target) ||
                               (order == Order::merge && (there == nullptr || !is_players(*there)));
        if (order != previewed_ && !pointless &&
            !check_target(play.state(), player_side, order, target)) {
            orders_.push_back(order);
        }
    }
}

void OrderMenu::frame(ui::Gui& gui, ui::Shell& shell) {
    const ui::TileView& view = play_.camera.view();
    const OrderPreview preview(play_, previewed_, target_);
    {
        const ui::Canvas::Clip clip(gui.canvas, view.area);
        preview.draw(gui.canvas, view);
    }
    const ui::Rect tile = view.square(centre_of(target_)).inset(-8);
    const ui::Rect screen = gui.canvas.bounds().inset(8);
    const ui::Rect menu =
        ui::Rect{tile.right(), tile.y, menu_width, menu_height(orders_.size())}.kept_in(screen);

    // The forecast goes beyond the menu if there is room, and otherwise across the tile from it.
    const ui::Rect card = preview.card.measure(gui.canvas);
    const bool fits_east = menu.right() + card.width + 8 < screen.right();
    preview.card.draw(gui.canvas,
                      card.moved({fits_east ? menu.right() + 8 : tile.x - card.width, menu.y}));

    ui::Rect room = open_menu(gui, shell, menu);
    for (const Order order : orders_) {
        show_order(gui, shell, room.cut_top(menu_row, menu_row_gap), order);
    }
    follow_up_switches(gui, room.row(0, 2, 0), room.row(1, 2, 0), play_.repeat, play_.afterwards);
}

void OrderMenu::show_order(ui::Gui& gui, ui::Shell& shell, ui::Rect row, Order order) {
    const GroupOrder group = group_order(play_, order, target_);
    ui::ButtonLook look = menu_item(order, order == previewed_);
    if (is_attack(play_.state(), order, target_)) {
        look.label = order == Order::standby ? "Attack, then stand by" : "Attack";
        look.icon = "icons/swords";
    }
    if (group.accepted.empty()) look.why_not = group.refusal.value_or("");

    const ui::Touch touch =
        ui::touch_button(gui, fmt::format("menu.{}", name_of(order)), row, look);
    if (touch.focused || (touch.hovered && !gui.has_focus())) previewed_ = order;
    if (!touch.clicked) return;
    give_order(play_, order, target_);
    shell.pop();
}

void DefaultOrderMenu::frame(ui::Gui& gui, ui::Shell& shell) {
    const float height = menu_height(default_orders.size());
    ui::Rect room = open_menu(
        gui, shell, {button_.right() - menu_width, button_.y - height - 6, menu_width, height});
    DefaultOrder standing = play_.state().kingdom(player_side).default_order;
    bool changed = false;
    for (const Order order : default_orders) {
        ui::ButtonLook look = menu_item(order, order == standing.order);
        look.tip = words_for(order).explanation;
        if (!ui::button(gui, fmt::format("menu.{}", name_of(order)),
                        room.cut_top(menu_row, menu_row_gap), look)) {
            continue;
        }
        standing.order = order;
        changed = true;
        shell.pop();
    }
    if (follow_up_switches(gui, room.row(0, 2, 0), room.row(1, 2, 0), standing.repeat,
                           standing.afterwards) ||
        changed) {
        play_.submit(SetDefaultOrder{player_side, standing});
    }
}

bool follow_up_switches(ui::Gui& gui, ui::Rect first, ui::Rect second, bool& repeat,
                        Afterwards& afterwards) {
    bool stands_by = afterwards == Afterwards::standby;
    const bool repeat_changed =
        ui::checkbox(gui, "repeat", first, "Repeat", repeat,
                     "When the job is done, go on to the next of its kind.");
    const bool then_changed =
        ui::checkbox(gui, "afterwards", second, "Then stand by", stands_by,
                     "With nothing left to do, stand by instead of going back to auto.");
    afterwards = stands_by ? Afterwards::standby : Afterwards::automatic;
    return repeat_changed || then_changed;
}

}  // namespace regalia::monarch
