#include "ui/card.h"

#include "ui/widgets.h"

namespace regalia::ui {
namespace {

constexpr TextStyle card_title{.size = 17, .face = Face::bold};
constexpr float card_text_size = 16;
constexpr float card_line_height = 20;
constexpr float card_title_height = 23;
constexpr float card_padding = 9;

}  // namespace

Rect Card::measure(Canvas& canvas) const {
    float width = canvas.measure(title, card_title).x + (icon.empty() ? 0 : 28);
    for (const Line& line : lines)
        width = std::max(width, canvas.measure(line.text, {card_text_size}).x);
    const float height = card_title_height + card_line_height * static_cast<float>(lines.size());
    return {0, 0, width + 2 * card_padding + 4, height + 2 * card_padding};
}

void Card::draw(Canvas& canvas, Rect rect) const {
    canvas.rounded(rect.inset(-1), 9, colors::outline);
    Rect room = panel(canvas, rect, card_padding).inset(1, 0);
    const Rect top = room.cut_top(card_title_height);
    if (icon.empty()) {
        canvas.text(title, top, card_title);
    } else {
        icon_label(canvas, icon, title, top, card_title);
    }
    for (const Line& line : lines)
        canvas.text(line.text, room.cut_top(card_line_height), {card_text_size, line.color});
}

}  // namespace regalia::ui
