#include "tests/app/player.h"

#include <cmath>

namespace regalia::test {

Player::Player() {
    relaunch();
}

void Player::relaunch(int width, int height) {
    app_.reset();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    app_.emplace(app::Options{.width = width, .height = height, .user_folder = folder.path()});
    frames(1);
}

void Player::frames(int count, float seconds_each) {
    for (int frame = 0; frame < count; ++frame) {
        app().frame(seconds_each);
        app().present();
    }
}

void Player::wait(float seconds) {
    constexpr float frame_seconds = 0.1F;
    frames(static_cast<int>(std::lround(seconds / frame_seconds)), frame_seconds);
}

void Player::wait_until(const std::function<bool()>& done, int most) {
    for (int frame = 0; frame < most && !done(); ++frame) frames(1, 0.1F);
    ASSERT_TRUE(done()) << "after " << most << " frames the screen says:\n" << screen_text();
}

void Player::send(SDL_Event event) {
    ASSERT_EQ(SDL_PushEvent(&event), 1);
    frames(1);
}

void Player::point_at(ui::Point point) {
    const ui::Point points = point / app().window().units_per_point();
    pointer_ = {static_cast<int>(points.x), static_cast<int>(points.y)};
    send({.motion = {.type = SDL_MOUSEMOTION, .x = pointer_.x, .y = pointer_.y}});
}

void Player::press_button(ui::Button button, bool down) {
    send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = static_cast<Uint8>(button),
                     .state = static_cast<Uint8>(down ? SDL_PRESSED : SDL_RELEASED),
                     .clicks = 1,
                     .x = pointer_.x,
                     .y = pointer_.y}});
}

void Player::click_at(ui::Point point, ui::Button button) {
    point_at(point);
    press_button(button, true);
    press_button(button, false);
    frames(1);
}

void Player::drag(ui::Point from, ui::Point to, ui::Button button) {
    point_at(from);
    press_button(button, true);
    point_at(to);
    press_button(button, false);
    frames(1);
}

void Player::turn_wheel(int notches) {
    send(
        {.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = static_cast<float>(notches)}});
}

void Player::hold_key(SDL_Keycode key, bool down) {
    send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.sym = key}}});
}

void Player::strike(SDL_Keycode key) {
    hold_key(key, true);
    hold_key(key, false);
}

void Player::type(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    ASSERT_LT(text.size(), sizeof(event.text.text));
    text.copy(static_cast<char*>(event.text.text), text.size());
    send(event);
}

void Player::close_window() {
    send({.quit = {.type = SDL_QUIT}});
    frames(1);
}

ui::Rect Player::place_of(std::string_view id) {
    const std::optional<ui::Rect> place = app().gui().find(id);
    if (!place) {
        throw std::logic_error("no widget is called " + std::string(id) + ":\n" + screen_text());
    }
    return *place;
}

std::string Player::screen_text() {
    std::string all;
    for (const std::string& text : app().gui().canvas.fonts().texts_in_use()) all += text + '\n';
    return all;
}

}  // namespace regalia::test
