#include "ui/dialog.h"

#include <array>
#include <utility>

#include "ui/widgets.h"

namespace regalia::ui {
namespace {

constexpr float picture_width = 600;
constexpr float picture_height = 170;
constexpr float frame_width = 9;
constexpr float sheet_margin = 26;
constexpr float heading_height = 62;

void draw_corners(Canvas& canvas, Rect paper) {
    constexpr float size = 40;
    const Rect inner = paper.inset(size / 2 + 3);
    const std::array<Point, 4> corners{{{inner.x, inner.y},
                                        {inner.right(), inner.y},
                                        {inner.right(), inner.bottom()},
                                        {inner.x, inner.bottom()}}};
    for (int turns = 0; turns < 4; ++turns) {
        canvas.sprite({.name = "ui/corner", .quarter_turns = turns},
                      Rect::around(corners[turns], size, size));
    }
}

Rect draw_frame(Canvas& canvas, float width, float height) {
    const Rect paper = Rect::around(canvas.bounds().centre(), width, height);
    canvas.fill(canvas.bounds(), colors::night.faded(0.55F));
    canvas.rounded(paper.inset(-frame_width), 14, colors::night);
    canvas.rounded(paper.inset(1 - frame_width), 13, colors::timber);
    canvas.rounded(paper.inset(-3), 5, colors::gold);
    canvas.fill(paper, colors::parchment);
    return paper;
}

}  // namespace

void backdrop(Canvas& canvas, std::string_view picture, float width_over_height) {
    const Rect window = canvas.bounds();
    const float width = std::max(window.width, window.height * width_over_height);
    canvas.sprite({picture}, Rect::around(window.centre(), width, width / width_over_height));
}

Rect sheet(Canvas& canvas, float width, float height) {
    const Rect paper = draw_frame(canvas, width, height);
    draw_corners(canvas, paper);
    return paper.inset(sheet_margin, 18);
}

void heading(Canvas& canvas, Rect& room, std::string_view title) {
    Rect strip = room.cut_top(heading_height);
    canvas.text(title, strip.cut_top(40), {31, colors::ink, Align::centre, Face::heading});
    canvas.sprite({"ui/flourish"}, Rect::around(strip.cut_top(18).centre(), 192, 18));
}

Rect dialog(Canvas& canvas, std::string_view picture, std::string_view title, float height) {
    constexpr float padding = 10;
    Rect paper = draw_frame(canvas, picture_width,
                            picture_height + padding + heading_height + height + sheet_margin);
    {
        const Rect banner = paper.cut_top(picture_height);
        const Canvas::Clip clip(canvas, banner);
        canvas.sprite({picture}, banner);
    }
    canvas.fill(paper.cut_top(3), colors::gold);
    draw_corners(canvas, paper);
    paper.cut_top(padding - 3);
    paper.cut_bottom(sheet_margin);
    Rect room = paper.inset(sheet_margin + 10, 0);
    heading(canvas, room, title);
    return room;
}

bool close_button(Gui& gui, Rect& room, std::string_view label) {
    const Rect rect = Rect::around(room.cut_bottom(44, 12).centre(), 220, 44);
    return button(gui, "done", rect,
                  {.label = label, .key = SDLK_RETURN, .emphasis = Emphasis::primary}) ||
           gui.take_key(SDLK_ESCAPE);
}

Notice::Notice(Text text, std::function<void(Shell&)> on_yes)
    : text_(std::move(text)), on_yes_(std::move(on_yes)) {}

void Notice::frame(Gui& gui, Shell& shell) {
    const TextStyle style{19, colors::ink, Align::centre};
    const float text_height =
        std::min(gui.canvas.measure(text_.message, style, dialog_text_width).y, 300.0F);
    Rect room = dialog(gui.canvas, text_.picture, text_.title, text_height + 70);
    const Rect buttons = room.cut_bottom(44, 10);
    room.cut_top(4);
    gui.canvas.paragraph(text_.message, room, style);

    const Rect yes = on_yes_ ? buttons.column(1, 2, 12) : buttons.column(1, 3, 0);
    const bool declined = on_yes_ && button(gui, "no", buttons.column(0, 2, 12), {"Cancel"});
    const ButtonLook easy{.label = text_.yes, .key = SDLK_RETURN, .emphasis = Emphasis::primary};
    if (button(gui, "yes", yes,
               text_.irreversible ? ButtonLook{text_.yes, "icons/warning"} : easy)) {
        shell.pop();
        if (on_yes_) on_yes_(shell);
    } else if (declined || gui.take_key(SDLK_ESCAPE)) {
        shell.pop();
    }
}

}  // namespace regalia::ui
