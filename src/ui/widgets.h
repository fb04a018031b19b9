#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "ui/gui.h"

namespace regalia::ui {

enum class Emphasis : std::uint8_t { plain, primary, chosen };

struct ButtonLook {
    std::string_view label;
    std::string_view icon;
    SDL_Keycode key = SDLK_UNKNOWN;  ///< Also presses it.
    std::string_view tip;
    std::string_view why_not;  ///< If given, the button is disabled and this is its tip.
    Emphasis emphasis = Emphasis::plain;
    float text_size = 20;
    Align align = Align::centre;
};

/// Parchment with a gold rim. Returns the room inside it.
Rect panel(Canvas& canvas, Rect rect, float padding = 10);

/// An icon, and a line of text after it.
void icon_label(Canvas& canvas, std::string_view icon, std::string_view text, Rect rect,
                const TextStyle& style);

/// A line of a table: its label at the left and its value at the right.
void figure_row(Canvas& canvas, Rect row, std::string_view label, std::string_view value,
                Face face = Face::text);

/// The line over a total, cut from the top of `room`.
void rule(Canvas& canvas, Rect& room);

/// Gives a tooltip to something that is not a widget.
void explain(Gui& gui, std::string_view id, Rect rect, std::string tip);

/// A disabled button is never clicked: pressing it says why not.
Touch touch_button(Gui& gui, std::string_view id, Rect rect, const ButtonLook& look);

inline bool button(Gui& gui, std::string_view id, Rect rect, const ButtonLook& look) {
    return touch_button(gui, id, rect, look).clicked;
}

/// These return whether the player changed the value.
bool checkbox(Gui& gui, std::string_view id, Rect rect, std::string_view label, bool& value,
              std::string_view tip = "");
bool slider(Gui& gui, std::string_view id, Rect rect, int& value, int max, std::string_view tip);

/// One line that takes whatever is typed, for a dialog that has no other.
class TextField {
public:
    /// The suggestion starts out selected, so typing replaces it.
    TextField(std::string suggestion, std::size_t max_bytes);

    void show(Gui& gui, std::string_view id, Rect rect);
    void suggest(std::string text);
    const std::string& text() const { return text_; }

private:
    void edit(Gui& gui);

    std::string text_;
    std::size_t max_bytes_;
    bool selected_ = true;
};

/// Rows, one of which is chosen by the pointer or the arrow keys. It scrolls by whole rows.
class List {
public:
    struct Change {
        bool chose = false;
        bool opened = false;  ///< By a double click.
    };
    using DrawRow = std::function<void(int index, Rect rect)>;

    /// Row i has the id `id.i`.
    Change show(Gui& gui, std::string_view id, Rect rect, int count, int rows_in_view,
                const DrawRow& draw_row);

    int chosen = 0;  ///< -1 for none.

private:
    bool follow_keys(Gui& gui, int count);
    void scroll(Gui& gui, std::string_view id, Rect& rect, int count, int rows_in_view);

    int first_ = 0;
    int last_chosen_ = -1;
};

}  // namespace regalia::ui
