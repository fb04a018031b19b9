#pragma once

#include <span>
#include <string_view>

#include "ui/screen.h"

namespace regalia::ui {

/// How to win a game, and its controls, on one sheet.
class HelpSheet final : public Screen {
public:
    struct Lesson {
        std::string_view picture;
        std::string_view title;
        std::string_view text;
    };

    struct Control {
        std::string_view keys;
        std::string_view effect;
    };

    /// The text must outlive the sheet.
    HelpSheet(std::string_view title, std::span<const Lesson> lessons,
              std::span<const Control> controls)
        : title_(title), lessons_(lessons), controls_(controls) {}

    void frame(Gui& gui, Shell& shell) override;

private:
    void draw_lessons(Canvas& canvas, Rect rect) const;
    void draw_controls(Canvas& canvas, Rect rect) const;

    std::string_view title_;
    std::span<const Lesson> lessons_;
    std::span<const Control> controls_;
};

}  // namespace regalia::ui
