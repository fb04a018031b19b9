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
    for (const Line& line : lines) {
        width = std::max(width, canvas.measure(line.text, {card_text_size}).x);
    }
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
    for (const Line& line : lines) {
        canvas.text(line.text, room.cut_top(card_line_height), {card_text_size, line.color});
    }
}

void Card::draw_beside(Canvas& canvas, const TileView& view, Point tile,
                       std::span<const Point> trail) const {
    const Rect size = measure(canvas);
    const Rect target = view.square(tile).inset(-8);
    std::vector<Rect> places;
    for (const float y : {target.y - size.height, target.bottom()}) {
        for (const float x : {target.right(), target.x - size.width}) {
            places.push_back(size.moved({x, y}).kept_in(view.area.inset(10)));
        }
    }
    const auto hidden_by = [&](const Rect& place) {
        const auto is_hidden = [&](Point point) {
            return place.inset(-8).contains(view.to_screen(point));
        };
        return std::pair(is_hidden(tile), std::ranges::count_if(trail, is_hidden));
    };
    draw(canvas, std::ranges::min(places, {}, hidden_by));
}

}  // namespace regalia::ui
