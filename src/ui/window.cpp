#include "ui/window.h"

#include <SDL_ttf.h>

#include "ui/art.h"

namespace regalia::ui {
namespace {

constexpr Point layout_size{1280, 720};
constexpr int icon_pixels = 128;

}  // namespace

Window::Libraries::Libraries() {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) fail_in_sdl("open the display");
}

Window::Libraries::~Libraries() {
    TTF_Quit();
    SDL_Quit();
}

Window::Window(int width, int height)
    : window_(
          or_fail(SDL_CreateWindow("Regalia", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                  "open a window")),
      renderer_(or_fail(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC),
                        "draw in the window")) {
    SDL_SetWindowMinimumSize(handle(), min_window_width, min_window_height);
    SDL_SetWindowIcon(handle(), rasterise(read_svg("icons/app"), icon_pixels).get());
}

SDL_Point Window::pixels() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

float Window::scale() const {
    const Point size = point_at(pixels().x, pixels().y);
    return std::min(size.x / layout_size.x, size.y / layout_size.y);
}

Rect Window::bounds() const {
    return Rect::between({}, point_at(pixels().x, pixels().y) / scale());
}

float Window::units_per_point() const {
    int points = 0;
    SDL_GetWindowSize(handle(), &points, nullptr);
    return bounds().width / static_cast<float>(std::max(points, 1));
}

void Window::toggle_full_screen() const {
    const bool is_full = (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(handle(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Path default_user_folder() {
    const Handle<char, SDL_free> folder(
        or_fail(SDL_GetPrefPath("", "regalia"), "find a folder for saves"));
    return folder.get();
}

}  // namespace regalia::ui
