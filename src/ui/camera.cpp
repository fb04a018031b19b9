#include "ui/camera.h"

#include <cmath>

namespace regalia::ui {
namespace {

constexpr float largest_tile = 96;
constexpr float zoom_per_step = 1.25F;
constexpr float scroll_units_per_second = 820;
constexpr float easing_per_second = 16;
constexpr float edge_width = 12;

/// The pointer crosses an edge on its way to every panel, and that must not move the map.
constexpr float edge_delay = 0.18F;

Point key_push(Gui& gui) {
    if (gui.has_focus()) return {};
    const auto held = [&](SDL_Keycode key) {
        return gui.take_repeating_key(key) || gui.input().is_held(key) ? 1.0F : 0.0F;
    };
    return {held(SDLK_RIGHT) - held(SDLK_LEFT), held(SDLK_DOWN) - held(SDLK_UP)};
}

Point push_outside(const Rect& rect, Point point) {
    const auto side = [](float value, float low, float high) {
        return (value >= high ? 1.0F : 0.0F) - (value < low ? 1.0F : 0.0F);
    };
    return {side(point.x, rect.x, rect.right()), side(point.y, rect.y, rect.bottom())};
}

}  // namespace

Camera::Camera(int tiles_across, Point centre, float tile_size)
    : view_{.tile = tile_size, .tiles_across = tiles_across},
      centre_(centre),
      tile_(tile_size),
      wanted_tile_(tile_size) {}

void Camera::scroll(Gui& gui, bool hovered, const Preferences& preferences) {
    const Point push =
        key_push(gui) + (preferences.edge_scrolling ? edge_push(gui, hovered) : Point{});
    if (push == Point{}) return;
    drag(push * (-scroll_units_per_second * gui.seconds()));
    gui.keep_moving();
}

void Camera::update(Gui& gui, Rect area, bool hovered, const Preferences& preferences) {
    view_.area = area;
    if (hovered && gui.input().wheel != 0) zoom(gui.input().wheel, gui.input().pointer);
    wanted_tile_ = std::clamp(wanted_tile_, smallest_tile(), largest_tile);
    approach(gui, preferences.animation ? 1 - std::exp(-easing_per_second * gui.seconds()) : 1);
    settle_view(gui.canvas);
}

void Camera::drag(Point by) {
    jump_to(centre_ - by / view_.tile);
}

void Camera::jump_to(Point on_map) {
    centre_ = on_map;
    destination_.reset();
}

void Camera::zoom(float steps, std::optional<Point> about) {
    before_overview_.reset();
    wanted_tile_ *= std::pow(zoom_per_step, steps);
    anchor_ = about ? *about - view_.area.centre() : Point{};
}

void Camera::toggle_overview(Rect extent) {
    const Framing overview{extent.centre(), std::min(view_.area.width / extent.width,
                                                     view_.area.height / extent.height)};
    const Framing next = before_overview_.value_or(overview);
    before_overview_ =
        before_overview_ ? std::nullopt : std::optional(Framing{centre_, wanted_tile_});
    destination_ = next.centre;
    wanted_tile_ = next.tile;
    anchor_ = {};
}

float Camera::smallest_tile() const {
    return std::min(view_.area.width, view_.area.height) / static_cast<float>(view_.tiles_across);
}

Point Camera::edge_push(Gui& gui, bool hovered) {
    const Input& input = gui.input();
    const Rect calm = hovered ? view_.area.inset(edge_width) : gui.canvas.bounds().inset(2);
    const Point push = input.pointer_inside ? push_outside(calm, input.pointer) : Point{};
    seconds_at_edge_ = push == Point{} ? 0 : seconds_at_edge_ + gui.seconds();
    if (push != Point{}) gui.keep_moving();
    return seconds_at_edge_ > edge_delay ? push : Point{};
}

void Camera::approach(Gui& gui, float fraction) {
    if (tile_ != wanted_tile_) {
        tile_ *= std::pow(wanted_tile_ / tile_, fraction);
        if (std::abs(tile_ / wanted_tile_ - 1) < 0.005F) tile_ = wanted_tile_;
        gui.canvas.art().make_do();
        gui.keep_moving();
    }
    if (destination_) {
        centre_ = blend(centre_, *destination_, fraction);
        if ((centre_ - *destination_).length() < 0.02F) destination_.reset();
        gui.keep_moving();
    }
}

void Camera::settle_view(const Canvas& canvas) {
    const float tile = std::max(canvas.on_pixel(tile_), 1 / canvas.scale());
    centre_ = centre_ + anchor_ / view_.tile - anchor_ / tile;

    // A map that is larger than the view fills it, and a smaller one lies in its middle.
    const auto across = static_cast<float>(view_.tiles_across);
    const auto within_map = [&](Point point) {
        const Point half{std::min(view_.area.width / tile, across) / 2,
                         std::min(view_.area.height / tile, across) / 2};
        return Point{std::clamp(point.x, half.x, across - half.x),
                     std::clamp(point.y, half.y, across - half.y)};
    };
    centre_ = within_map(centre_);
    if (destination_ && tile_ == wanted_tile_) destination_ = within_map(*destination_);

    const Point origin = view_.area.centre() - centre_ * tile;
    view_.origin = {canvas.on_pixel(origin.x), canvas.on_pixel(origin.y)};
    view_.tile = tile;
}

}  // namespace regalia::ui
