#include "monarch/screens/order_panel.h"

#include <fmt/core.h>

#include "monarch/screens/look.h"
#include "monarch/screens/order_menu.h"
#include "monarch/screens/orders.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

/// In pairs, left and right.
constexpr std::array panel_orders{
    Order::automatic,    Order::standby,         Order::hold,
    Order::merge,        Order::attack_base,     Order::build_base,
    Order::clear,        Order::seal_cave,       Order::build_bridge,
    Order::break_bridge, Order::build_barricade, Order::remove_barricade};

void draw_selected(ui::Canvas& canvas, const Play& play, ui::Rect rect) {
    const std::vector<const Unit*> units = play.selection.units(play.state());
    if (units.empty()) {
        return canvas.paragraph(
            "Your units work by themselves. To command them, click one or drag a box round "
            "several.",
            rect.inset(4, 2), {16, ui::colors::faint_ink, ui::Align::centre});
    }
    const Unit& strongest = *units.front();
    int total = 0;
    for (const Unit* unit : units) total += unit->strength;

    canvas.sprite({figure_of(strongest), color_of(strongest.side)},
                  rect.cut_left(62, 4).middle(62));
    const std::string title =
        units.size() == 1 ? title_of(strongest)
                          : fmt::format("{} units, {} in all", units.size(), ui::grouped(total));
    canvas.text(title, rect.cut_top(26), {21});
    const std::string note =
        play.aiming ? "Now click where." : activity_of(play.state(), strongest);
    canvas.paragraph(
        note, rect,
        {16, strongest.stall == Stall::none || play.aiming ? ui::colors::good : ui::colors::bad});
}

void show_order_button(ui::Gui& gui, Play& play, Order order, ui::Rect rect) {
    const std::vector<const Unit*> units = play.selection.units(play.state());
    const bool leader_alone = units.size() == 1 && units.front()->leader;
    const OrderWords& words = words_for(order);
    const std::string tip = fmt::format("{}: {}", words.name, words.explanation);
    std::string why_not;
    if (units.empty()) why_not = tip + "\nSelect a unit first.";
    if (leader_alone) why_not = group_order(play, order, std::nullopt).refusal.value_or("");

    if (!ui::button(gui, fmt::format("order.{}", name_of(order)), rect,
                    {.label = words.brief,
                     .icon = icon_of(order),
                     .key = words.key,
                     .tip = tip,
                     .why_not = why_not,
                     .emphasis = play.aiming == order ? ui::Emphasis::chosen : ui::Emphasis::plain,
                     .text_size = 17,
                     .align = ui::Align::left})) {
        return;
    }
    if (order == Order::automatic || order == Order::standby) {
        return give_order(play, order, std::nullopt);
    }
    play.aiming = play.aiming == order ? std::nullopt : std::optional(order);
}

}  // namespace

void show_order_panel(ui::Gui& gui, Play& play, ui::Rect rect) {
    constexpr int rows = panel_orders.size() / 2;
    ui::Rect room = ui::panel(gui.canvas, rect, 8);
    draw_selected(gui.canvas, play, room.cut_top(64, 6));
    ui::Rect switches = room.cut_bottom(24, 5).inset(3, 0);
    for (int index = 0; index < std::ssize(panel_orders); ++index) {
        show_order_button(gui, play, panel_orders[index],
                          room.row(index / 2, rows, 4).column(index % 2, 2, 4));
    }
    follow_up_switches(gui, switches.column(0, 2, 0), switches.column(1, 2, 0), play.repeat,
                       play.afterwards);
}

}  // namespace regalia::monarch
