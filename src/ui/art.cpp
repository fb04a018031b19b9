#include "ui/art.h"

#include <SDL_image.h>
#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "core/error.h"
#include "core/files.h"

namespace regalia::ui {
namespace {

constexpr std::size_t max_svg_bytes = std::size_t{1} << 20;
constexpr std::chrono::milliseconds least_budget{3};
constexpr std::chrono::milliseconds most_budget{30};
constexpr int frames_to_keep_unused = 30;

std::string hex_of(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

bool looks_alike(const Sprite& one, const Sprite& other) {
    return one.color == other.color && one.quarter_turns == other.quarter_turns &&
           one.mirrored == other.mirrored;
}

/// Varying the drawing instead of the pixels leaves every renderer a plain copy to do.
std::string varied(std::string svg, const Sprite& sprite) {
    const std::string key = hex_of(colors::key);
    for (auto at = svg.find(key); at != std::string::npos; at = svg.find(key, at + 1)) {
        svg.replace(at, key.size(), hex_of(sprite.color));
    }
    svg.insert(svg.rfind("</svg>"), "</g>");
    svg.insert(svg.find('>') + 1,
               fmt::format(R"x(<g transform="rotate({} 32 32){}">)x", 90 * sprite.quarter_turns,
                           sprite.mirrored ? " translate(64 0) scale(-1 1)" : ""));
    return svg;
}

}  // namespace

std::string read_svg(std::string_view name) {
    try {
        return read_file(data_folder() / "art" / (std::string(name) + ".svg"), max_svg_bytes);
    } catch (const Error& error) {
        throw std::runtime_error(error.what());  // Without its art, no dialog could report this.
    }
}

Surface rasterise(std::string_view svg, int width) {
    const Handle<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
    return Surface(or_fail(IMG_LoadSizedSVG_RW(source.get(), width, 0), "rasterise a sprite"));
}

void Art::begin_frame() {
    ++frame_;
    // Where frames are slow anyway, a small fixed budget would leave the art blurred for seconds.
    const Clock::time_point now = Clock::now();
    budget_ = std::clamp<Clock::duration>((now - std::exchange(frame_start_, now)) / 5,
                                          least_budget, most_budget);
    making_do_ = false;
    stand_ins_ = 0;
}

const Image& Art::image(const Sprite& sprite, int width) {
    Drawing& source = drawing(sprite.name);
    Raster* nearest = nullptr;
    for (Raster& raster : source.rasters) {
        if (!looks_alike(raster.look, sprite)) continue;
        if (nearest == nullptr ||
            std::abs(raster.width - width) < std::abs(nearest->width - width)) {
            nearest = &raster;
        }
    }
    if (nearest == nullptr || nearest->width != width) {
        const bool near_enough = nearest != nullptr && making_do_ && 2 * nearest->width > width &&
                                 nearest->width < 2 * width;
        if (nearest != nullptr && (near_enough || budget_.count() <= 0)) {
            ++stand_ins_;
        } else {
            nearest = &add_raster(source, sprite, width);
        }
    }
    nearest->last_frame = frame_;
    return nearest->image;
}

Art::Drawing& Art::drawing(std::string_view name) {
    const auto known = drawings_.find(name);
    if (known != drawings_.end()) return known->second;
    return drawings_.emplace(name, Drawing{read_svg(name)}).first->second;
}

Art::Raster& Art::add_raster(Drawing& drawing, const Sprite& sprite, int width) {
    const Clock::time_point start = Clock::now();
    forget_old_sizes(drawing, sprite);
    drawing.rasters.push_back(
        {.look = {"", sprite.color, sprite.quarter_turns, sprite.mirrored},
         .image = Image::from(renderer_, rasterise(varied(drawing.svg, sprite), width)),
         .width = width});
    budget_ -= Clock::now() - start;
    return drawing.rasters.back();
}

void Art::forget_old_sizes(Drawing& drawing, const Sprite& sprite) const {
    std::erase_if(drawing.rasters, [&](const Raster& raster) {
        return looks_alike(raster.look, sprite) &&
               frame_ - raster.last_frame > frames_to_keep_unused;
    });
}

}  // namespace regalia::ui
