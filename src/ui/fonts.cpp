#include "ui/fonts.h"

#include <array>

#include "core/names.h"

namespace regalia::ui {
namespace {

constexpr std::array font_files{REGALIA_TEXT_FONT, REGALIA_BOLD_FONT, REGALIA_HEADING_FONT,
                                REGALIA_TITLE_FONT};
constexpr int frames_to_keep_text = 20;

/// Resizing the window passes through many sizes that will not be wanted again.
constexpr std::size_t max_open_fonts = 64;

}  // namespace

void Fonts::begin_frame() {
    ++frame_;
    std::erase_if(rendered_, [&](const auto& entry) {
        return frame_ - entry.second.last_frame > frames_to_keep_text;
    });
    if (fonts_.size() > max_open_fonts) fonts_.clear();
}

const Image& Fonts::image(const Lettering& lettering) {
    Rendered& entry = rendered_[lettering];
    if (!entry.image.texture) entry.image = render(lettering);
    entry.last_frame = frame_;
    return entry.image;
}

std::vector<std::string> Fonts::texts_in_use() const {
    std::vector<std::string> texts;
    for (const auto& [lettering, entry] : rendered_) {
        if (entry.last_frame == frame_) texts.push_back(lettering.text);
    }
    return texts;
}

TTF_Font* Fonts::font(Face face, int size) {
    auto& handle = fonts_[{face, size}];
    if (!handle) {
        handle.reset(or_fail(TTF_OpenFont(font_files[index_of(face)], size), "open a font"));
        TTF_SetFontHinting(handle.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return handle.get();
}

Image Fonts::render(const Lettering& lettering) {
    constexpr SDL_Color white{255, 255, 255, 255};
    TTF_Font* typeface = font(lettering.face, lettering.size);
    const char* text = lettering.text.c_str();
    TTF_SetFontWrappedAlign(typeface, index_of(lettering.align));
    Surface surface(lettering.wrap_width == 0 ? TTF_RenderUTF8_Blended(typeface, text, white)
                                              : TTF_RenderUTF8_Blended_Wrapped(
                                                    typeface, text, white, lettering.wrap_width));
    // A name made only of characters with no width has no picture.
    if (!surface) {
        surface.reset(or_fail(TTF_RenderUTF8_Blended(typeface, " ", white), "render text"));
    }
    return Image::from(renderer_, surface);
}

}  // namespace regalia::ui
