#include "bounty/screens/adventure/parts.h"

#include "bounty/screens/adventure/lore.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

std::vector<Exhibit> exhibits_of(const RoughArmy& army) {
    std::vector<Exhibit> exhibits;
    for (const RoughStack& stack : army) {
        exhibits.push_back({art_of(stack.troop), title_of(stack.troop), range_of(stack.size)});
    }
    return exhibits;
}

Exhibit exhibit_of(Stack stack) {
    return {art_of(stack.troop), title_of(stack.troop), ui::grouped(stack.count)};
}

void draw_exhibit(ui::Canvas& canvas, ui::Rect rect, const Exhibit& exhibit) {
    draw_slot(canvas, rect);
    ui::Rect room = rect.inset(4);
    if (!exhibit.note.empty()) {
        canvas.text(exhibit.note, room.cut_bottom(19),
                    {17, ui::colors::ink, ui::Align::centre, ui::Face::bold});
    }
    if (!exhibit.name.empty()) {
        canvas.text(exhibit.name, room.cut_bottom(20), {17, ui::colors::ink, ui::Align::centre});
    }
    canvas.sprite({exhibit.picture}, room.middle(room.height));
}

void draw_exhibits(ui::Canvas& canvas, ui::Rect strip, std::span<const Exhibit> exhibits) {
    const int count = static_cast<int>(exhibits.size());
    const float width = count == 1 ? 210 : std::min(strip.width, 150 * static_cast<float>(count));
    const ui::Rect all = ui::Rect::around(strip.centre(), width, strip.height);
    for (int index = 0; index < count; ++index) {
        draw_exhibit(canvas, all.column(index, count, 6), exhibits[index]);
    }
}

void draw_portrait(ui::Canvas& canvas, std::string_view picture, ui::Rect square, ui::Color tint) {
    canvas.rounded(square, 5, ui::colors::outline);
    canvas.rounded(square.inset(1), 4, ui::colors::gold);
    canvas.sprite({picture}, square.inset(3), tint);
}

void draw_slot(ui::Canvas& canvas, ui::Rect rect) {
    canvas.rounded(rect, 7, ui::colors::old_parchment.toward(ui::colors::parchment, 0.35F));
}

void draw_purse(ui::Canvas& canvas, ui::Rect rect, int gold) {
    ui::icon_label(canvas, "icons/coin", ui::grouped(gold), rect,
                   {.size = 21, .face = ui::Face::bold});
}

}  // namespace regalia::bounty::adventure
