#include "ui/widgets.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace regalia::ui {
namespace {

constexpr float corner_radius = 7;

void draw_focus(Canvas& canvas, Rect rect, const Touch& touch) {
    if (!touch.focused) return;
    canvas.rounded(rect.inset(-3), corner_radius + 3, colors::outline);
    canvas.rounded(rect.inset(-2), corner_radius + 2, colors::bright_gold);
}

Color face_color(const ButtonLook& look, const Touch& touch) {
    if (!look.why_not.empty()) return rgb(0xa8957a);
    const Color face = look.emphasis == Emphasis::primary  ? rgb(0x3f7d3a)
                       : look.emphasis == Emphasis::chosen ? rgb(0xb07f22)
                                                           : colors::timber;
    return touch.hovered ? face.toward(colors::cream, 0.16F) : face;
}

/// Returns the face, which sinks while the button is held.
Rect draw_button_body(Canvas& canvas, Rect rect, const ButtonLook& look, const Touch& touch) {
    const bool enabled = look.why_not.empty();
    const Color color = face_color(look, touch);
    draw_focus(canvas, rect, touch);
    if (enabled && touch.held && touch.hovered) rect.cut_top(2);
    canvas.rounded(rect, corner_radius,
                   enabled ? colors::night : color.toward(colors::night, 0.2F));
    Rect face = rect.inset(1);
    if (!touch.held || !touch.hovered || !enabled) face.cut_bottom(2);
    canvas.rounded(face, corner_radius - 1, color.toward(colors::cream, 0.22F));
    face.cut_top(1.5F);
    canvas.rounded(face, corner_radius - 1, color);
    return face;
}

bool is_letter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

void draw_button_content(Canvas& canvas, Rect face, const ButtonLook& look) {
    const float opacity = look.why_not.empty() ? 1 : 0.6F;
    const Color tint = colors::white.faded(opacity);
    const float icon_size = std::min(face.height - 6, look.text_size * 1.45F);
    if (look.label.empty() && look.icon.empty()) return;
    if (look.label.empty()) return canvas.sprite({look.icon}, face.middle(icon_size), tint);

    const TextStyle style{look.text_size, colors::cream.faded(opacity + 0.2F), look.align};
    Rect room = face.inset(5, 0);
    if (is_letter(look.key)) {
        canvas.text(SDL_GetKeyName(look.key), room.cut_right(12, 1),
                    {12, colors::bright_gold.faded(opacity), Align::centre, Face::bold});
    }
    if (!look.icon.empty()) {
        const float spare = room.width - icon_size - 5 - canvas.measure(look.label, style).x;
        if (look.align == Align::centre && spare > 0) room = room.inset(spare / 2, 0);
        canvas.sprite({look.icon}, room.cut_left(icon_size, 5).middle(icon_size), tint);
    }
    canvas.text(look.label, room, style);
}

void offer_tip(Gui& gui, const Touch& touch, Rect rect, std::string tip) {
    if (touch.just_focused) gui.show_hint(tip, rect);
    if (touch.hovered) gui.set_tooltip(std::move(tip));
}

std::string tip_for(const ButtonLook& look) {
    if (!look.why_not.empty()) return std::string(look.why_not);
    if (look.tip.empty() || look.key == SDLK_UNKNOWN) return std::string(look.tip);
    return fmt::format("{}  [{}]", look.tip, SDL_GetKeyName(look.key));
}

}  // namespace

Rect panel(Canvas& canvas, Rect rect, float padding) {
    canvas.rounded(rect, corner_radius + 1, colors::gold);
    canvas.rounded(rect.inset(2), corner_radius - 1, colors::parchment);
    return rect.inset(padding);
}

void icon_label(Canvas& canvas, std::string_view icon, std::string_view text, Rect rect,
                const TextStyle& style) {
    const float size = style.size * 1.25F;
    canvas.sprite({icon}, rect.cut_left(size, style.size / 3).middle(size));
    canvas.text(text, rect, style);
}

void figure_row(Canvas& canvas, Rect row, std::string_view label, std::string_view value,
                Face face) {
    const TextStyle figure{18, colors::ink, Align::right, face};
    canvas.text(value, row, figure);
    row.cut_right(canvas.measure(value, figure).x, 6);
    canvas.text(label, row, {18, colors::ink, Align::left, face});
}

void rule(Canvas& canvas, Rect& room) {
    room.cut_top(3);
    canvas.fill(room.cut_top(1.5F, 3), colors::gold);
}

void explain(Gui& gui, std::string_view id, Rect rect, std::string tip) {
    const Touch touch = gui.touch(id, rect);
    if (touch.focused) gui.canvas.outline(rect.inset(-2), 2, colors::gold);
    offer_tip(gui, touch, rect, std::move(tip));
}

Touch touch_button(Gui& gui, std::string_view id, Rect rect, const ButtonLook& look) {
    Touch touch = gui.touch(id, rect);
    draw_button_content(gui.canvas, draw_button_body(gui.canvas, rect, look, touch), look);
    if (touch.hovered || touch.focused) offer_tip(gui, touch, rect, tip_for(look));
    // Enter belongs to the widget with the focus, and Control to other shortcuts.
    const bool key_is_free =
        !gui.input().control() && (look.key != SDLK_RETURN || !gui.has_focus());
    touch.clicked = touch.clicked || (key_is_free && gui.take_key(look.key));
    if (touch.clicked && !look.why_not.empty()) {
        gui.show_hint(std::string(look.why_not), rect);
        touch.clicked = false;
    }
    return touch;
}

bool checkbox(Gui& gui, std::string_view id, Rect rect, std::string_view label, bool& value,
              std::string_view tip) {
    const Touch touch = gui.touch(id, rect);
    if (touch.clicked) value = !value;
    offer_tip(gui, touch, rect, std::string(tip));

    const Rect box = rect.cut_left(20, 6).middle(19);
    draw_focus(gui.canvas, box, touch);
    gui.canvas.rounded(box, 5, colors::timber);
    gui.canvas.rounded(box.inset(2), 3, touch.hovered ? colors::white : colors::cream);
    if (value) gui.canvas.sprite({"icons/tick"}, box.inset(-1).moved({1, -1}));
    gui.canvas.text(label, rect, {16});
    return touch.clicked;
}

bool slider(Gui& gui, std::string_view id, Rect rect, int& value, int max, std::string_view tip) {
    constexpr float knob_radius = 9;
    const Touch touch = gui.touch(id, rect);
    const Rect track = Rect::around(rect.centre(), rect.width - 2 * knob_radius, 6);
    const int before = value;
    if (touch.held) {
        const float along = (gui.input().pointer.x - track.x) / track.width;
        value = static_cast<int>(std::lround(along * static_cast<float>(max)));
    }
    if (touch.hovered) {
        value += static_cast<int>(std::lround(gui.input().wheel));
        gui.set_tooltip(std::string(tip));
    }
    if (touch.focused && gui.take_repeating_key(SDLK_LEFT)) --value;
    if (touch.focused && gui.take_repeating_key(SDLK_RIGHT)) ++value;
    value = std::clamp(value, 0, max);

    const float filled = track.width * static_cast<float>(value) / static_cast<float>(max);
    const Point knob{track.x + filled, track.centre().y};
    gui.canvas.rounded(track.inset(-1), 4, colors::night);
    gui.canvas.rounded({track.x, track.y, filled, track.height}, 3, colors::gold);
    gui.canvas.disc(knob, knob_radius + 1, touch.focused ? colors::bright_gold : colors::night);
    gui.canvas.disc(knob, knob_radius - 1, touch.hovered ? colors::white : colors::parchment);
    return value != before;
}

TextField::TextField(std::string suggestion, std::size_t max_bytes)
    : text_(std::move(suggestion)), max_bytes_(max_bytes) {}

void TextField::suggest(std::string text) {
    text_ = std::move(text);
    selected_ = true;
}

void TextField::edit(Gui& gui) {
    const std::string& typed = gui.input().typed;
    const bool erases = gui.take_repeating_key(SDLK_BACKSPACE);
    if (typed.empty() && !erases) return;
    if (std::exchange(selected_, false)) text_.clear();
    if (text_.size() + typed.size() <= max_bytes_) text_ += typed;
    if (!erases) return;

    const auto continues_character = [](char byte) { return (byte & 0xC0) == 0x80; };
    while (!text_.empty() && continues_character(text_.back())) text_.pop_back();
    if (!text_.empty()) text_.pop_back();
}

void TextField::show(Gui& gui, std::string_view id, Rect rect) {
    if (gui.touch(id, rect, Focus::never).clicked) selected_ = false;
    edit(gui);

    Canvas& canvas = gui.canvas;
    canvas.rounded(rect, corner_radius, colors::timber);
    canvas.rounded(rect.inset(2), corner_radius - 2, colors::white);
    const TextStyle style{20};
    const Rect room = rect.inset(12, 7);
    const float width = std::min(canvas.measure(text_, style).x, room.width);
    if (selected_) canvas.fill({room.x, room.y, width, room.height}, colors::bright_gold);
    canvas.text(text_, room, style);
    canvas.fill({room.x + width + 1, room.y, 2, room.height}, colors::ink);
}

bool List::follow_keys(Gui& gui, int count) {
    const int before = chosen;
    if (gui.take_repeating_key(SDLK_DOWN)) chosen = std::min(chosen + 1, count - 1);
    if (gui.take_repeating_key(SDLK_UP) && count > 0) chosen = std::max(chosen - 1, 0);
    return chosen != before;
}

void List::scroll(Gui& gui, std::string_view id, Rect& rect, int count, int rows_in_view) {
    if (chosen != std::exchange(last_chosen_, chosen) && chosen >= 0) {
        first_ = std::clamp(first_, chosen - rows_in_view + 1, chosen);
    }
    if (rect.contains(gui.input().pointer)) {
        first_ -= static_cast<int>(std::lround(gui.input().wheel));
    }
    if (count <= rows_in_view) {
        first_ = 0;
        return;
    }
    const Rect track = rect.cut_right(12, 6);
    const float per_row = track.height / static_cast<float>(count);
    if (gui.touch(fmt::format("{}.scroll", id), track, Focus::never).held) {
        first_ = static_cast<int>((gui.input().pointer.y - track.y) / per_row) - rows_in_view / 2;
    }
    first_ = std::clamp(first_, 0, count - rows_in_view);
    gui.canvas.rounded(track, 6, colors::old_parchment);
    gui.canvas.rounded({track.x, track.y + per_row * static_cast<float>(first_), track.width,
                        per_row * static_cast<float>(rows_in_view)},
                       6, colors::timber);
}

List::Change List::show(Gui& gui, std::string_view id, Rect rect, int count, int rows_in_view,
                        const DrawRow& draw_row) {
    Change change{.chose = follow_keys(gui, count)};
    scroll(gui, id, rect, count, rows_in_view);
    for (int index = first_; index < std::min(first_ + rows_in_view, count); ++index) {
        const Rect row = rect.row(index - first_, rows_in_view, 6);
        const Touch touch = gui.touch(fmt::format("{}.{}", id, index), row, Focus::never);
        if (touch.clicked) {
            change = {.chose = true, .opened = chosen == index && gui.input().clicks == 2};
            chosen = index;
        }
        const Color resting =
            colors::old_parchment.toward(colors::cream, touch.hovered ? 0.6F : 0.2F);
        gui.canvas.rounded(row, corner_radius,
                           index == chosen ? colors::timber : colors::old_parchment);
        gui.canvas.rounded(row.inset(2), corner_radius - 2,
                           index == chosen ? colors::cream : resting);
        draw_row(index, row.inset(7));
    }
    return change;
}

}  // namespace regalia::ui
