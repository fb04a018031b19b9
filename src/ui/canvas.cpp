#include "ui/canvas.h"

#include <cmath>
#include <numbers>

#include "core/names.h"

namespace regalia::ui {
namespace {

constexpr Sprite disc_sprite{"ui/disc"};
constexpr int smallest_text_pixels = 5;

}  // namespace

void Canvas::begin_frame(Rect bounds, float scale) {
    art_.begin_frame();
    fonts_.begin_frame();
    if (bounds != bounds_ || scale != scale_) art_.make_do();
    bounds_ = bounds;
    scale_ = scale;
    SDL_SetRenderDrawColor(renderer_, colors::wood.red, colors::wood.green, colors::wood.blue, 255);
    SDL_RenderClear(renderer_);
}

int Canvas::to_pixels(float units) const {
    // The bias makes half pixels round the same way despite float error, so tiles have no seams.
    return static_cast<int>(std::floor(units * scale_ + 0.52F));
}

SDL_Rect Canvas::to_pixels(Rect rect) const {
    const int left = to_pixels(rect.x);
    const int top = to_pixels(rect.y);
    return {left, top, to_pixels(rect.right()) - left, to_pixels(rect.bottom()) - top};
}

float Canvas::on_pixel(float units) const {
    return std::floor(units * scale_ + 0.01F) / scale_;
}

void Canvas::fill_pixels(const SDL_Rect& rect, Color color) {
    if (rect.w <= 0 || rect.h <= 0) return;
    SDL_SetRenderDrawBlendMode(renderer_,
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::copy(const Image& image, const SDL_Rect* part, const SDL_Rect& to, Color tint) {
    SDL_SetTextureColorMod(image.texture.get(), tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(image.texture.get(), tint.alpha);
    SDL_RenderCopy(renderer_, image.texture.get(), part, &to);
}

void Canvas::fill(Rect rect, Color color) {
    fill_pixels(to_pixels(rect), color);
}

void Canvas::outline(Rect rect, float thickness, Color color) {
    fill(rect.cut_top(thickness), color);
    fill(rect.cut_bottom(thickness), color);
    fill(rect.cut_left(thickness), color);
    fill(rect.cut_right(thickness), color);
}

void Canvas::rounded(Rect rect, float radius, Color color) {
    const SDL_Rect box = to_pixels(rect);
    const int corner = std::min({to_pixels(radius), box.w / 2, box.h / 2});
    if (corner <= 0) return fill_pixels(box, color);

    const Image& circle = art_.image(disc_sprite, 2 * corner);
    const int half = circle.width / 2;
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const SDL_Rect quarter{right * half, low * half, half, half};
            const SDL_Rect to{box.x + right * (box.w - corner), box.y + low * (box.h - corner),
                              corner, corner};
            copy(circle, &quarter, to, color);
        }
    }
    fill_pixels({box.x + corner, box.y, box.w - 2 * corner, corner}, color);
    fill_pixels({box.x, box.y + corner, box.w, box.h - 2 * corner}, color);
    fill_pixels({box.x + corner, box.y + box.h - corner, box.w - 2 * corner, corner}, color);
}

void Canvas::disc(Point centre, float radius, Color color) {
    sprite(disc_sprite, Rect::around(centre, 2 * radius, 2 * radius), color);
}

void Canvas::sprite(const Sprite& sprite, Rect rect, Color tint) {
    const int width = to_pixels(rect.width);
    if (width <= 0) return;
    const Image& image = art_.image(sprite, width);
    // The rasteriser rounds up, and may add a pixel.
    const bool exact = image.width == width || image.width == width + 1;
    const SDL_Rect to{to_pixels(rect.x), to_pixels(rect.y), exact ? image.width : width,
                      exact ? image.height : image.height * width / image.width};
    copy(image, nullptr, to, tint);
}

void Canvas::turned_sprite(const Sprite& sprite, Rect rect, float radians) {
    const int side = to_pixels(rect.width);
    if (side <= 0) return;
    SDL_Texture* texture = art_.image(sprite, side).texture.get();
    const SDL_Rect to{to_pixels(rect.x), to_pixels(rect.y), side, side};
    SDL_SetTextureColorMod(texture, 255, 255, 255);
    SDL_SetTextureAlphaMod(texture, 255);
    SDL_RenderCopyEx(renderer_, texture, nullptr, &to, radians * 180 / std::numbers::pi, nullptr,
                     SDL_FLIP_NONE);
}

Lettering Canvas::lettering_for(std::string_view text, const TextStyle& style,
                                float wrap_width) const {
    return {std::string(text), style.face, std::max(to_pixels(style.size), smallest_text_pixels),
            to_pixels(wrap_width), wrap_width > 0 ? style.align : Align::left};
}

const Image& Canvas::fitted(Lettering lettering, const SDL_Rect& room) {
    for (;; --lettering.size) {
        const Image& image = fonts_.image(lettering);
        const bool fits =
            lettering.wrap_width > 0 ? image.height <= room.h + 1 : image.width <= room.w + 1;
        if (fits || lettering.size <= smallest_text_pixels) return image;
    }
}

void Canvas::letter(const Image& image, const SDL_Rect& room, int top, const TextStyle& style) {
    const int left = room.x + (room.w - image.width) * index_of(style.align) / 2;
    if (style.outlined) {
        const int reach = std::max(to_pixels(style.size / 28), 1);
        const Color dark = colors::outline.faded(static_cast<float>(style.color.alpha) / 255);
        for (const int down : {-reach, 0, reach}) {
            for (const int across : {-reach, 0, reach}) {
                copy(image, nullptr, {left + across, top + down, image.width, image.height}, dark);
            }
        }
    }
    copy(image, nullptr, {left, top, image.width, image.height}, style.color);
}

void Canvas::text(std::string_view text, Rect rect, const TextStyle& style) {
    if (text.empty()) return;
    const SDL_Rect room = to_pixels(rect);
    const Image& image = fitted(lettering_for(text, style, 0), room);
    letter(image, room, room.y + (room.h - image.height) / 2, style);
}

void Canvas::paragraph(std::string_view text, Rect rect, const TextStyle& style) {
    if (text.empty()) return;
    const SDL_Rect room = to_pixels(rect);
    letter(fitted(lettering_for(text, style, rect.width), room), room, room.y, style);
}

Point Canvas::measure(std::string_view text, const TextStyle& style, float width) {
    if (text.empty()) return {};
    const Image& image = fonts_.image(lettering_for(text, style, width));
    return point_at(image.width, image.height) / scale_;
}

Canvas::Clip::Clip(Canvas& canvas, Rect rect) : renderer_(canvas.renderer_) {
    SDL_Rect inner = canvas.to_pixels(rect);
    if (SDL_RenderIsClipEnabled(renderer_) == SDL_TRUE) {
        SDL_Rect& outer = outer_.emplace();
        SDL_RenderGetClipRect(renderer_, &outer);
        const SDL_Rect asked = inner;
        SDL_IntersectRect(&outer, &asked, &inner);
    }
    SDL_RenderSetClipRect(renderer_, &inner);
}

Canvas::Clip::~Clip() {
    SDL_RenderSetClipRect(renderer_, outer_ ? &*outer_ : nullptr);
}

}  // namespace regalia::ui
