#include "bounty/screens/battle/number_fields.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "ui/numbers.h"

namespace regalia::bounty::battle {
namespace {

/// Steps grow with the number: 1 up to 10, 5 up to 50, 10 up to 100, 50 up to 500 and so on.
int stride_at(int value) {
    int decade = 1;
    while (value / decade >= 10) decade *= 10;
    return value / decade < 5 ? std::max(decade / 2, 1) : decade;
}

int stepped(int value, int direction) {
    if (direction == 0) return value;
    const int from = direction > 0 ? value : std::max(value - 1, 0);
    const int stride = stride_at(from);
    return from / stride * stride + (direction > 0 ? stride : 0);
}

bool step_button(ui::Gui& gui, const std::string& id, ui::Rect rect, std::string_view sign) {
    const ui::Touch touch = gui.touch(id, rect, ui::Focus::never);
    gui.canvas.rounded(rect, 6,
                       ui::colors::timber.toward(ui::colors::cream, touch.hovered ? 0.2F : 0));
    gui.canvas.text(sign, rect, {20, ui::colors::cream, ui::Align::centre, ui::Face::bold});
    return touch.clicked;
}

}  // namespace

bool NumberFields::show(ui::Gui& gui, const std::string& id, ui::Rect rect, int& value, int low,
                        int high) {
    const int before = value;
    gui.canvas.rounded(rect, 6, ui::colors::timber);
    int direction = step_button(gui, id + ".less", rect.cut_left(24), "−") ? -1 : 0;
    direction += step_button(gui, id + ".more", rect.cut_right(24), "+") ? 1 : 0;

    const ui::Touch touch = gui.touch(id, rect);
    const bool left = gui.input().pressed || (gui.has_focus() && !touch.focused);
    if (active_ == id && left) active_.clear();
    if ((touch.clicked || touch.focused) && std::exchange(active_, id) != id) replaces_ = true;
    if (touch.hovered && gui.input().wheel != 0) direction = gui.input().wheel > 0 ? 1 : -1;
    const bool active = active_ == id;
    if (active) {
        if (gui.take_repeating_key(SDLK_LEFT)) direction = -1;
        if (gui.take_repeating_key(SDLK_RIGHT)) direction = 1;
        value = typed_into(gui, value, high);
        replaces_ = replaces_ || direction != 0 || value < low;
    }
    value = std::clamp(stepped(value, direction), low, high);

    const ui::Color paper = active ? ui::colors::bright_gold : ui::colors::cream;
    gui.canvas.fill(rect.inset(0, 2), touch.hovered && !active ? ui::colors::white : paper);
    gui.canvas.text(ui::grouped(value), rect.inset(2, 0),
                    {18, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    return value != before;
}

int NumberFields::typed_into(ui::Gui& gui, int value, int high) {
    if (gui.take_repeating_key(SDLK_BACKSPACE)) return value / 10;
    for (const char digit : gui.input().typed) {
        if (digit < '0' || digit > '9') continue;
        const std::int64_t kept = std::exchange(replaces_, false) ? 0 : value;
        value = static_cast<int>(std::min<std::int64_t>(kept * 10 + (digit - '0'), high));
    }
    return value;
}

}  // namespace regalia::bounty::battle
