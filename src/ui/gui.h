#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/canvas.h"
#include "ui/input.h"

namespace regalia::ui {

/// What the pointer and keyboard are doing to a widget.
struct Touch {
    bool hovered = false;
    bool held = false;     ///< The left button went down on it and is not yet up.
    bool clicked = false;  ///< By the pointer, or by Enter while it has the focus.
    bool focused = false;
    bool just_focused = false;
};

enum class Focus : bool { never, by_keyboard };

/// What widgets share. They are drawn afresh in each frame, and known from one to the next by id.
class Gui {
public:
    Gui(Canvas& drawing, Input& input) : canvas(drawing), input_(input) {}

    void begin_frame(float seconds_since_last);
    void end_frame();

    /// Screens under the top one are drawn, but get no input.
    void set_listening(bool listening) { listening_ = listening; }
    bool listening() const { return listening_; }
    void forget_widgets();

    const Input& input() const { return listening_ ? input_ : silence_; }
    float seconds() const { return seconds_; }  ///< Since the last frame.

    /// Declares a widget. Of those that overlap, the last declared gets the pointer.
    Touch touch(std::string_view id, Rect rect, Focus focus = Focus::by_keyboard);
    bool has_focus() const { return !focus_.empty(); }
    void drop_focus() { focus_.clear(); }

    /// Whether the key was struck in this frame. Only the first to ask is told so.
    bool take_key(SDL_Keycode key);

    /// The same, but also for the repeats of a key that is held down.
    bool take_repeating_key(SDL_Keycode key);

    /// Shown if the pointer rests on the widget that is hovered.
    void set_tooltip(std::string text) { tooltip_ = std::move(text); }

    /// Shown at once and for a while by a widget, for a player who is not pointing at it.
    void show_hint(std::string text, Rect widget);

    /// Asks for another frame at once; otherwise the next may wait for input.
    void keep_moving() { moving_ = true; }
    bool is_moving() const { return moving_; }

    /// Where a widget of the last frame is.
    std::optional<Rect> find(std::string_view id) const;

    Canvas& canvas;

private:
    struct Widget {
        std::string id;
        Rect rect;
        Focus focus{};
    };

    void move_focus(int step);
    void draw_tooltip(const std::string& text, Point at);

    Input& input_;
    Input silence_;
    bool listening_ = true;
    bool moving_ = false;
    float seconds_ = 0;
    std::vector<Widget> widgets_;
    std::string hovered_;
    std::string held_;
    std::string focus_;
    std::string tooltip_;
    float hover_seconds_ = 0;
    std::string hint_;
    Point hint_place_;
    float hint_seconds_left_ = 0;
    bool focus_is_new_ = false;
};

}  // namespace regalia::ui
