#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "ui/geometry.h"

namespace regalia::ui {

enum class Button : std::uint8_t { left = SDL_BUTTON_LEFT, middle, right };

/// The pointer and keyboard in one frame. A frame sees at most one press, release or keystroke;
/// later ones wait their turn, so quick clicks are neither merged nor lost.
class Input {
public:
    /// Takes this frame's events from SDL. False if there were none.
    bool gather(float units_per_point);

    bool is_held(SDL_Keycode held_key) const { return held_keys_.contains(held_key); }
    bool is_held(Button button) const { return held_buttons_.contains(button); }
    bool shift() const { return is_held(SDLK_LSHIFT) || is_held(SDLK_RSHIFT); }
    bool control() const { return is_held(SDLK_LCTRL) || is_held(SDLK_RCTRL); }

    Point pointer;
    Point motion;  ///< Since the last frame.
    bool pointer_inside = false;
    std::optional<Button> pressed;
    std::optional<Button> released;
    int clicks = 0;  ///< 2 for the second click of a double click.
    float wheel = 0;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool repeated = false;  ///< Whether `key` comes from being held down.
    std::string typed;
    bool wants_to_quit = false;

private:
    void take(const SDL_Event& event, float units_per_point);
    void take_button(const SDL_MouseButtonEvent& event);

    std::set<SDL_Keycode> held_keys_;
    std::set<Button> held_buttons_;
};

}  // namespace regalia::ui
