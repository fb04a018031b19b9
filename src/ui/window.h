#pragma once

#include "core/files.h"
#include "ui/geometry.h"
#include "ui/sdl.h"

namespace regalia::ui {

inline constexpr int min_window_width = 1024;
inline constexpr int min_window_height = 600;

/// SDL, and the one window.
class Window {
public:
    Window(int width, int height);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// Pixels to a unit of layout.
    float scale() const;

    /// The whole window, in units.
    Rect bounds() const;

    /// Pointer events come in the desktop's points, which on HiDPI screens are not pixels.
    float units_per_point() const;

    void toggle_full_screen() const;

private:
    struct Libraries {
        Libraries();
        ~Libraries();
        Libraries(const Libraries&) = delete;
        Libraries& operator=(const Libraries&) = delete;
    };

    SDL_Point pixels() const;

    Libraries libraries_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

/// Where the platform keeps a user's files for this program.
Path default_user_folder();

}  // namespace regalia::ui
