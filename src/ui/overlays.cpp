#include "ui/overlays.h"

namespace regalia::ui {

void Flash::show(std::string_view text) {
    constexpr float reading_seconds = 3.5F;
    text_ = text;
    seconds_left_ = reading_seconds;
}

Rect draw_banner(Canvas& canvas, Rect strip, std::string_view text, Color color) {
    const TextStyle style{18, colors::cream, Align::centre};
    const float width = std::min(canvas.measure(text, style).x + 36, strip.width);
    const Rect banner = Rect::around(strip.centre(), width, strip.height);
    canvas.rounded(banner.inset(-1.5F), strip.height, colors::gold);
    canvas.rounded(banner, strip.height, color);
    canvas.text(text, banner.inset(12, 0), style);
    return banner;
}

void draw_trail(Canvas& canvas, const TileView& view, std::span<const Point> points, Color color) {
    const int dots_per_step = std::clamp(static_cast<int>(view.tile / 14), 1, 4);
    const float radius = std::clamp(view.tile / 14, 1.8F, 4.0F);
    for (std::size_t step = 1; step < points.size(); ++step) {
        for (int dot = 1; dot <= dots_per_step; ++dot) {
            const float along = static_cast<float>(dot) / static_cast<float>(dots_per_step);
            const Point point = view.to_screen(blend(points[step - 1], points[step], along));
            if (!view.area.contains(point)) continue;
            canvas.disc(point, radius + 1, colors::outline);
            canvas.disc(point, radius, color);
        }
    }
}

}  // namespace regalia::ui
