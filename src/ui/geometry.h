#pragma once

#include <algorithm>
#include <cmath>

// Screens are laid out in units. A window is at least 1280 x 720 of them, whatever its pixels.

namespace regalia::ui {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    Point operator/(float divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Point&) const = default;

    float length() const { return std::hypot(x, y); }
};

inline Point point_at(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

inline Point blend(Point from, Point to, float fraction) {
    return from + (to - from) * fraction;
}

/// Rows and columns are made by cutting strips off a rectangle, which shrinks to what is left.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    static Rect between(Point one, Point other) {
        return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x),
                std::abs(one.y - other.y)};
    }

    bool operator==(const Rect&) const = default;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }

    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(float margin) const { return inset(margin, margin); }
    Rect middle(float side) const { return around(centre(), side, side); }

    /// Moved as little as it takes to lie within `bounds`.
    Rect kept_in(const Rect& bounds) const {
        return {std::max(std::min(x, bounds.right() - width), bounds.x),
                std::max(std::min(y, bounds.bottom() - height), bounds.y), width, height};
    }

    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }

    Rect cut_bottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }

    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }

    Rect cut_right(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }

    /// One of `count` equal columns.
    Rect column(int index, int count, float gap) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
    }

    /// One of `count` equal rows.
    Rect row(int index, int count, float gap) const {
        const float pitch = (height + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
    }
};

}  // namespace regalia::ui
