#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/screen.h"

namespace regalia::ui {

/// Fills the window with a picture of the given shape, cropping what does not fit.
void backdrop(Canvas& canvas, std::string_view picture, float width_over_height);

/// Dims the window and draws a framed sheet of parchment. Returns the room inside.
Rect sheet(Canvas& canvas, float width, float height);

/// A title over a flourish, cut from the top of `room`.
void heading(Canvas& canvas, Rect& room, std::string_view title);

inline constexpr float dialog_text_width = 528;

/// A sheet with a picture and a heading. Returns the room under them, `height` tall.
Rect dialog(Canvas& canvas, std::string_view picture, std::string_view title, float height);

/// Cuts a button from the foot of `room`. True if it, Enter or Escape is pressed.
bool close_button(Gui& gui, Rect& room, std::string_view label = "Close");

/// A message, or with `on_yes` a question.
class Notice final : public Screen {
public:
    struct Text {
        std::string title;
        std::string message;
        std::string yes = "OK";
        std::string picture = "pictures/notice";
        bool irreversible = false;  ///< Then Enter alone does not agree.
    };

    explicit Notice(Text text, std::function<void(Shell&)> on_yes = nullptr);
    void frame(Gui& gui, Shell& shell) override;

private:
    Text text_;
    std::function<void(Shell&)> on_yes_;
};

}  // namespace regalia::ui
