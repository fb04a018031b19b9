#pragma once

#include <SDL_ttf.h>

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ui/sdl.h"

namespace regalia::ui {

/// The title face is blackletter, whose capitals are hard to read: it is for a word or two of ours.
enum class Face : std::uint8_t { text, bold, heading, title };
enum class Align : std::uint8_t { left, centre, right };

/// A piece of text as it is to be set. Sizes are in pixels.
struct Lettering {
    std::string text;
    Face face = Face::text;
    int size = 0;
    int wrap_width = 0;  ///< 0 for a single line.
    Align align = Align::left;

    auto operator<=>(const Lettering&) const = default;
};

/// Text, rendered in white and kept for as long as it is in use.
class Fonts {
public:
    explicit Fonts(SDL_Renderer* renderer) : renderer_(renderer) {}

    void begin_frame();

    /// The text must not be empty.
    const Image& image(const Lettering& lettering);

    /// Every text used in this frame, for tests to read.
    std::vector<std::string> texts_in_use() const;

private:
    struct Rendered {
        Image image;
        std::int64_t last_frame = 0;
    };

    TTF_Font* font(Face face, int size);
    Image render(const Lettering& lettering);

    SDL_Renderer* renderer_;
    std::map<std::pair<Face, int>, Handle<TTF_Font, TTF_CloseFont>> fonts_;
    std::map<Lettering, Rendered> rendered_;
    std::int64_t frame_ = 0;
};

}  // namespace regalia::ui
