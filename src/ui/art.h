#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ui/color.h"
#include "ui/sdl.h"

namespace regalia::ui {

/// A file under data/art, without its extension, and how to vary it.
struct Sprite {
    std::string_view name;
    Color color = colors::key;  ///< Put in for the key colour.
    int quarter_turns = 0;      ///< Clockwise. Only square art is turned or mirrored.
    bool mirrored = false;
};

std::string read_svg(std::string_view name);
Surface rasterise(std::string_view svg, int width);

/// Sprites, rasterised at the sizes in use.
class Art {
public:
    explicit Art(SDL_Renderer* renderer) : renderer_(renderer) {}

    void begin_frame();

    /// For a frame in which sizes are changing: art at a nearby size is scaled instead.
    void make_do() { making_do_ = true; }

    /// The sprite at that width, or at another if rasterising it now would delay the frame.
    const Image& image(const Sprite& sprite, int width);

    /// How many images in this frame were not of the size asked for.
    int stand_ins() const { return stand_ins_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Raster {
        Sprite look;  ///< Without its name.
        Image image;
        int width = 0;
        std::int64_t last_frame = 0;
    };

    struct Drawing {
        std::string svg;
        std::vector<Raster> rasters;
    };

    Drawing& drawing(std::string_view name);
    Raster& add_raster(Drawing& drawing, const Sprite& sprite, int width);
    void forget_old_sizes(Drawing& drawing, const Sprite& sprite) const;

    SDL_Renderer* renderer_;
    std::map<std::string, Drawing, std::less<>> drawings_;
    std::int64_t frame_ = 0;
    Clock::time_point frame_start_;
    Clock::duration budget_{};  ///< What is left of this frame's time for rasterising.
    bool making_do_ = false;
    int stand_ins_ = 0;
};

}  // namespace regalia::ui
