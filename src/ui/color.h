#pragma once

#include <algorithm>
#include <cstdint>

namespace regalia::ui {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;

    constexpr Color faded(float opacity) const {
        const float scaled = static_cast<float>(alpha) * std::clamp(opacity, 0.0F, 1.0F);
        return {red, green, blue, static_cast<std::uint8_t>(scaled)};
    }

    constexpr Color toward(Color other, float fraction) const {
        const auto mix = [&](float from, float to) {
            return static_cast<std::uint8_t>(from + (to - from) * fraction);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
    }
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

namespace colors {

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color outline = rgb(0x33231c);
inline constexpr Color night = rgb(0x1c1310);
inline constexpr Color wood = rgb(0x3a2a22);
inline constexpr Color timber = rgb(0x7a4e2d);
inline constexpr Color gold = rgb(0xc9a04a);
inline constexpr Color bright_gold = rgb(0xf3cf5e);
inline constexpr Color parchment = rgb(0xf2e3c0);
inline constexpr Color old_parchment = rgb(0xdfcb9e);
inline constexpr Color cream = rgb(0xfff6dc);
inline constexpr Color ink = rgb(0x3a2a22);
inline constexpr Color faint_ink = rgb(0x75604a);
inline constexpr Color good = rgb(0x35702f);
inline constexpr Color bad = rgb(0xb3302a);
inline constexpr Color bright_bad = rgb(0xff8d7e);
inline constexpr Color grass = rgb(0x93bf5b);
inline constexpr Color sand = rgb(0xe7d49a);
inline constexpr Color sea = rgb(0x3f8fb5);

/// The colour in the art that stands for a side's.
inline constexpr Color key = rgb(0x3d6fd1);

}  // namespace colors
}  // namespace regalia::ui
