#pragma once

#include <optional>
#include <string_view>

#include "ui/art.h"
#include "ui/color.h"
#include "ui/fonts.h"
#include "ui/geometry.h"

namespace regalia::ui {

struct TextStyle {
    float size = 18;
    Color color = colors::ink;
    Align align = Align::left;
    Face face = Face::text;
    bool outlined = false;  ///< To stand out on a picture or the map.
};

/// Draws in units of layout, on whole pixels.
class Canvas {
public:
    explicit Canvas(SDL_Renderer* renderer)
        : renderer_(renderer), art_(renderer), fonts_(renderer) {}

    void begin_frame(Rect bounds, float scale);

    Rect bounds() const { return bounds_; }
    float scale() const { return scale_; }
    SDL_Renderer* renderer() const { return renderer_; }
    Art& art() { return art_; }
    const Fonts& fonts() const { return fonts_; }
    SDL_Rect to_pixels(Rect rect) const;

    /// Rounded down to a whole number of pixels.
    float on_pixel(float units) const;

    void fill(Rect rect, Color color);
    void outline(Rect rect, float thickness, Color color);
    void rounded(Rect rect, float radius, Color color);
    void disc(Point centre, float radius, Color color);

    /// As wide as `rect`, from its top left corner, and as tall as the art then is.
    void sprite(const Sprite& sprite, Rect rect, Color tint = colors::white);

    /// Square art, turned clockwise about its centre by any angle.
    void turned_sprite(const Sprite& sprite, Rect rect, float radians);

    /// One line, centred from top to bottom. Text that is too wide is set smaller, never clipped.
    void text(std::string_view text, Rect rect, const TextStyle& style);

    /// Wrapped from the top, and likewise set smaller if it is too tall.
    void paragraph(std::string_view text, Rect rect, const TextStyle& style);

    /// The size of one line, or of a paragraph wrapped to `width`.
    Point measure(std::string_view text, const TextStyle& style, float width = 0);

    /// Confines drawing for as long as it lives.
    class Clip {
    public:
        Clip(Canvas& canvas, Rect rect);
        ~Clip();
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;

    private:
        SDL_Renderer* renderer_;
        std::optional<SDL_Rect> outer_;
    };

private:
    int to_pixels(float units) const;
    void fill_pixels(const SDL_Rect& rect, Color color);
    void copy(const Image& image, const SDL_Rect* part, const SDL_Rect& to, Color tint);
    Lettering lettering_for(std::string_view text, const TextStyle& style, float wrap_width) const;
    const Image& fitted(Lettering lettering, const SDL_Rect& room);
    void letter(const Image& image, const SDL_Rect& room, int top, const TextStyle& style);

    SDL_Renderer* renderer_;
    Art art_;
    Fonts fonts_;
    Rect bounds_;
    float scale_ = 1;
};

}  // namespace regalia::ui
