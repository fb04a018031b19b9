#include "ui/input.h"

namespace regalia::ui {

bool Input::gather(float units_per_point) {
    const Point before = pointer;
    pressed.reset();
    released.reset();
    wheel = 0;
    key = SDLK_UNKNOWN;
    typed.clear();
    wants_to_quit = false;

    bool any = false;
    bool stroke = false;
    SDL_Event event;
    // SDL_PollEvent must be called until it runs dry, or it holds newer events back a frame.
    SDL_PumpEvents();
    while (!stroke && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        any = true;
        take(event, units_per_point);
        // A held key's repeats are merged, or they would pile up behind slow frames.
        stroke = pressed || released || (event.type == SDL_KEYDOWN && event.key.repeat == 0);
    }
    motion = pointer - before;
    return any;
}

void Input::take(const SDL_Event& event, float units_per_point) {
    switch (event.type) {
        case SDL_QUIT: wants_to_quit = true; return;
        case SDL_MOUSEMOTION:
            pointer = point_at(event.motion.x, event.motion.y) * units_per_point;
            pointer_inside = true;
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer = point_at(event.button.x, event.button.y) * units_per_point;
            return take_button(event.button);
        case SDL_MOUSEWHEEL: wheel += event.wheel.preciseY; return;
        case SDL_KEYDOWN:
            key = event.key.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event.key.keysym.sym;
            held_keys_.insert(event.key.keysym.sym);
            repeated = event.key.repeat != 0;
            return;
        case SDL_KEYUP: held_keys_.erase(event.key.keysym.sym); return;
        case SDL_TEXTINPUT: typed += static_cast<const char*>(event.text.text); return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_inside = false;
            return;
        default: return;
    }
}

void Input::take_button(const SDL_MouseButtonEvent& event) {
    if (event.button > SDL_BUTTON_RIGHT) return;
    const auto button = static_cast<Button>(event.button);
    clicks = event.clicks;
    if (event.state == SDL_PRESSED) {
        pressed = button;
        pointer_inside = true;
        held_buttons_.insert(button);
    } else {
        released = button;
        held_buttons_.erase(button);
    }
}

}  // namespace regalia::ui
