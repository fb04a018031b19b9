#include "bounty/screens/adventure/recruiter.h"

#include <fmt/format.h>

#include <cctype>

#include "bounty/screens/adventure/command_button.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {

void Recruiter::show(ui::Gui& gui, ui::Rect room) {
    const State& state = quest_.state();
    const std::vector<Offer> on_offer = offers(state);
    show_offers(gui, room.cut_top(exhibits_height + 4, 8), on_offer);
    const Offer& offer = on_offer[chosen_];
    gui.canvas.paragraph(figures_text(state.tables().troops[offer.troop].figures),
                         room.cut_top(42, 4), {16, ui::colors::ink, ui::Align::centre});

    const ui::Rect note = room.cut_bottom(24, 4);
    if (offer.most == 0) {
        const Command one{.action = Action::recruit, .troop = offer.troop, .count = 1};
        const std::string_view reason =
            offer.can_lead == 0 ? "You have as many as you can lead." : quest_.why_not(one);
        return gui.canvas.text(reason, room, {19, ui::colors::faint_ink, ui::Align::centre});
    }
    show_count(gui, room.cut_top(40, 6), offer.most);
    const Stack stack{offer.troop, count_.value_or(offer.most)};
    gui.canvas.text(prospects_of(state, stack), note,
                    {16, ui::colors::faint_ink, ui::Align::centre});
    const std::string label = fmt::format("Recruit {} for {} gold", ui::grouped(stack.count),
                                          ui::grouped(price_of(state, stack)));
    if (command_button(gui, quest_, room.inset(90, 0),
                       {.action = Action::recruit, .troop = stack.troop, .count = stack.count},
                       {.label = label, .key = SDLK_RETURN, .emphasis = ui::Emphasis::primary})) {
        count_.reset();
        typing_ = false;
    }
}

void Recruiter::show_offers(ui::Gui& gui, ui::Rect strip, const std::vector<Offer>& on_offer) {
    const int count = static_cast<int>(on_offer.size());
    if (count == 1) strip = strip.inset(140, 0);
    for (int index = 0; index < count; ++index) {
        const Offer& offer = on_offer[index];
        const ui::Rect card = strip.column(index, count, 6);
        const ui::Touch touch = count > 1
                                    ? gui.touch(fmt::format("offer.{}", name_of(offer.troop)), card)
                                    : ui::Touch{};
        if (touch.clicked) {
            chosen_ = index;
            count_.reset();
            typing_ = false;
            gui.drop_focus();
        }
        if (index == chosen_ || touch.hovered || touch.focused) {
            gui.canvas.rounded(
                card.inset(-2), 9,
                index == chosen_ && !touch.focused ? ui::colors::timber : ui::colors::gold);
        }
        const int held = count_of(quest_.state().hero.army, offer.troop);
        const std::string name =
            offer.stock ? fmt::format("{} {} for hire", *offer.stock, name_of(offer.troop))
                        : title_of(offer.troop);
        const Exhibit exhibit{art_of(offer.troop), name,
                              fmt::format("{} each", ui::grouped(offer.price))};
        draw_exhibit(gui.canvas, card.inset(1), exhibit);
        if (held > 0) {
            gui.canvas.text(ui::grouped(held), card.inset(6, 3).cut_top(18),
                            {15, ui::colors::good, ui::Align::right, ui::Face::bold});
        }
        if (offer.most == 0) {
            gui.canvas.rounded(card.inset(1), 7, ui::colors::parchment.faded(0.5F));
        }
    }
}

void Recruiter::show_count(ui::Gui& gui, ui::Rect row, int most) {
    follow_digits(gui);
    const int before = std::min(count_.value_or(most), most);
    int count = before;
    if (ui::button(gui, "most", row.cut_right(110, 8),
                   {.label = fmt::format("Most: {}", ui::grouped(most)), .text_size = 18})) {
        count = most;
    }
    if (ui::button(gui, "fewer", row.cut_left(44, 4), {.label = "−", .tip = "Or type a number."})) {
        count = std::max(count - 1, 0);
    }
    if (ui::button(gui, "more", row.cut_right(44, 4), {.label = "+", .tip = "Or type a number."})) {
        count = std::min(count + 1, most);
    }
    ui::slider(gui, "count", row, count, most, "");
    if (count != before) typing_ = false;
    count_ = count;
}

void Recruiter::follow_digits(ui::Gui& gui) {
    for (const char digit : gui.input().typed) {
        if (std::isdigit(static_cast<unsigned char>(digit)) == 0) continue;
        count_ = std::min((typing_ ? count_.value_or(0) * 10 : 0) + (digit - '0'), max_stack_count);
        typing_ = true;
    }
    if (gui.take_repeating_key(SDLK_BACKSPACE)) count_ = count_.value_or(0) / 10;
}

std::string prospects_of(const State& state, Stack joiners) {
    const TroopTable& troops = state.tables().troops;
    const StackStatus status = status_after_joining(state, joiners);
    const std::string wages = ui::grouped(weekly_cost_of(joiners, troops));
    if (status.out_of_control) {
        return fmt::format("{} gold a week. You could not control so many.", wages);
    }

    Army joined = state.hero.army;
    if (has_room_for(joined, joiners.troop)) enlist(joined, joiners);
    std::vector<std::string_view> upset;
    for (const Stack& stack : state.hero.army) {
        if (morale_in(joined, stack.troop, troops) <
            morale_in(state.hero.army, stack.troop, troops)) {
            upset.push_back(name_of(stack.troop));
        }
    }
    if (!upset.empty()) {
        return fmt::format("{} gold a week. They would lower the morale of your {}.", wages,
                           fmt::join(upset, ", "));
    }
    return fmt::format("{} gold a week. Their morale would be {}.", wages, name_of(status.morale));
}

}  // namespace regalia::bounty::adventure
