#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bounty/adventure/holdings.h"
#include "ui/gui.h"

// Pieces that several of the adventure's dialogs are made of.

namespace regalia::bounty::adventure {

inline constexpr ui::TextStyle prose{19, ui::colors::ink, ui::Align::centre};
inline constexpr ui::TextStyle small_print{16, ui::colors::faint_ink};
inline constexpr float exhibits_height = 112;

/// A picture with a name and a note under it.
struct Exhibit {
    std::string picture;
    std::string name;
    std::string note;
};

std::vector<Exhibit> exhibits_of(const RoughArmy& army);
Exhibit exhibit_of(Stack stack);

void draw_exhibit(ui::Canvas& canvas, ui::Rect rect, const Exhibit& exhibit);

/// Side by side, in the middle of a strip `exhibits_height` tall.
void draw_exhibits(ui::Canvas& canvas, ui::Rect strip, std::span<const Exhibit> exhibits);

/// A square picture in a frame.
void draw_portrait(ui::Canvas& canvas, std::string_view picture, ui::Rect square,
                   ui::Color tint = ui::colors::white);

/// A recess in the parchment.
void draw_slot(ui::Canvas& canvas, ui::Rect rect);

/// The hero's gold, for a dialog in which he spends it.
void draw_purse(ui::Canvas& canvas, ui::Rect rect, int gold);

}  // namespace regalia::bounty::adventure
