#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.h"
#include "tests/support/temporary_folder.h"

namespace regalia::test {

/// Runs the real program in a window that nobody sees, and works it through SDL's event queue.
class Player : public testing::Test {
protected:
    Player();

    /// Starts the program again, with the same user folder.
    void relaunch(int width = 1280, int height = 720);

    app::App& app() { return *app_; }

    void wait(float seconds);
    void frames(int count, float seconds_each = 1.0F / 60);

    /// Draws frames until `done`, and fails the test if that takes more than `most` of them.
    void wait_until(const std::function<bool()>& done, int most);

    void point_at(ui::Point point);
    void press_button(ui::Button button, bool down);
    void click_at(ui::Point point, ui::Button button = ui::Button::left);
    void drag(ui::Point from, ui::Point to, ui::Button button = ui::Button::left);
    void turn_wheel(int notches);
    void hold_key(SDL_Keycode key, bool down);
    void strike(SDL_Keycode key);
    void type(std::string_view text);
    void close_window();

    /// These throw if there is no widget with that id.
    ui::Rect place_of(std::string_view id);
    void click(std::string_view id) { click_at(place_of(id).centre()); }

    bool has(std::string_view id) { return app().gui().find(id).has_value(); }

    /// All the text on the screen, a piece to a line.
    std::string screen_text();

    /// The first screen of that type on the stack. Throws if there is none.
    template <class S>
    S& screen() {
        for (const auto& open : app().screens()) {
            if (auto* wanted = dynamic_cast<S*>(open.get())) return *wanted;
        }
        throw std::logic_error("that screen is not open");
    }

    TemporaryFolder folder;

private:
    void send(SDL_Event event);

    std::optional<app::App> app_;
    SDL_Point pointer_{};
};

}  // namespace regalia::test
