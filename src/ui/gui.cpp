#include "ui/gui.h"

#include <algorithm>

namespace regalia::ui {
namespace {

constexpr float tooltip_delay = 0.35F;
constexpr float hint_seconds = 4;
constexpr float tooltip_width = 320;

}  // namespace

void Gui::begin_frame(float seconds_since_last) {
    seconds_ = seconds_since_last;
    moving_ = false;
    tooltip_.clear();

    std::string under_pointer;
    for (const Widget& widget : widgets_) {
        if (input_.pointer_inside && widget.rect.contains(input_.pointer)) {
            under_pointer = widget.id;
        }
    }
    hover_seconds_ = under_pointer == hovered_ && !input_.pressed ? hover_seconds_ + seconds_ : 0;
    hovered_ = under_pointer;
    if (input_.pressed == Button::left) {
        held_ = hovered_;
        focus_.clear();
    }
    widgets_.clear();
}

void Gui::end_frame() {
    if (!input_.is_held(Button::left)) held_.clear();
    focus_is_new_ = false;
    if (take_repeating_key(SDLK_TAB)) move_focus(input_.shift() ? -1 : 1);
    if (take_repeating_key(SDLK_DOWN) || take_repeating_key(SDLK_RIGHT)) move_focus(1);
    if (take_repeating_key(SDLK_UP) || take_repeating_key(SDLK_LEFT)) move_focus(-1);
    hint_seconds_left_ -= seconds_;
    if (hint_seconds_left_ > 0 && !hint_.empty()) {
        keep_moving();
        return draw_tooltip(hint_, hint_place_);
    }
    if (tooltip_.empty() || !held_.empty()) return;
    if (hover_seconds_ < tooltip_delay) return keep_moving();
    draw_tooltip(tooltip_, input_.pointer);
}

void Gui::show_hint(std::string text, Rect widget) {
    hint_ = std::move(text);
    hint_place_ = {widget.x, widget.bottom() - 18};
    hint_seconds_left_ = hint_seconds;
}

void Gui::forget_widgets() {
    hint_seconds_left_ = 0;
    widgets_.clear();
    held_.clear();
    focus_.clear();
}

Touch Gui::touch(std::string_view id, Rect rect, Focus focus) {
    if (!listening_) return {};
    widgets_.push_back({std::string(id), rect, focus});
    Touch touch{.hovered = hovered_ == id && (held_.empty() || held_ == id),
                .held = held_ == id,
                .focused = focus_ == id,
                .just_focused = focus_ == id && focus_is_new_};
    touch.clicked = (touch.held && touch.hovered && input_.released == Button::left) ||
                    (touch.focused && take_key(SDLK_RETURN));
    return touch;
}

bool Gui::take_key(SDL_Keycode key) {
    return !input_.repeated && take_repeating_key(key);
}

bool Gui::take_repeating_key(SDL_Keycode key) {
    if (!listening_ || key == SDLK_UNKNOWN || input_.key != key) return false;
    input_.key = SDLK_UNKNOWN;
    return true;
}

std::optional<Rect> Gui::find(std::string_view id) const {
    const auto widget = std::ranges::find(widgets_, id, &Widget::id);
    return widget == widgets_.end() ? std::nullopt : std::optional(widget->rect);
}

void Gui::move_focus(int step) {
    std::vector<std::string> ids;
    for (const Widget& widget : widgets_) {
        if (widget.focus == Focus::by_keyboard) ids.push_back(widget.id);
    }
    if (ids.empty()) return;
    focus_is_new_ = true;
    hint_seconds_left_ = 0;
    if (step < 0) std::ranges::reverse(ids);
    const auto current = std::ranges::find(ids, focus_);
    focus_ = current == ids.end() || current + 1 == ids.end() ? ids.front() : *(current + 1);
}

void Gui::draw_tooltip(const std::string& text, Point at) {
    const TextStyle style{.size = 16, .color = colors::cream};
    const Point size = canvas.measure(text, style, tooltip_width);
    const Rect screen = canvas.bounds().inset(6);
    Rect box{at.x + 8, at.y + 24, size.x + 22, size.y + 16};
    if (box.bottom() > screen.bottom()) box.y = at.y - box.height - 24;
    box = box.kept_in(screen);
    canvas.rounded(box, 7, colors::gold);
    canvas.rounded(box.inset(1), 6, colors::night);
    canvas.paragraph(text, {box.x + 11, box.y + 8, tooltip_width, size.y}, style);
}

}  // namespace regalia::ui
