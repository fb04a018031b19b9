#include "bounty/screens/battle/forecast_note.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "bounty/battle/damage.h"
#include "bounty/screens/battle/words.h"
#include "ui/numbers.h"

namespace regalia::bounty::battle {
namespace {

struct NoteLine {
    std::string text;
    ui::TextStyle style{15, ui::colors::old_parchment};
};

NoteLine headline(std::string text, ui::Color color) {
    return {std::move(text), {19, color, ui::Align::left, ui::Face::bold}};
}

void add_harm_lines(std::vector<NoteLine>& lines, const Harm& harm, std::string_view verb,
                    ui::Color color) {
    lines.push_back(headline(fmt::format("{} {}", verb, span_text(harm.kills)), color));
    lines.push_back({fmt::format("{} damage", span_text(harm.damage))});
    if (!harm.kills_if_halved) return;
    lines.push_back(
        {fmt::format("{}% chance of {}", halving_percent, span_text(*harm.kills_if_halved))});
}

std::vector<NoteLine> note_lines(const Fight& fight, const Intent& intent) {
    const Forecast& forecast = *intent.forecast;
    if (forecast.unharmed) {
        return {headline("No effect", ui::colors::bright_bad), {"The magic would be wasted"}};
    }
    std::vector<NoteLine> lines;
    if (!intent.is_possible()) lines.push_back({"Out of reach for now"});
    if (forecast.target) add_harm_lines(lines, *forecast.target, "Kills", ui::colors::bright_gold);
    if (forecast.retaliation) {
        add_harm_lines(lines, *forecast.retaliation, "You lose", ui::colors::bright_bad);
    } else if (!fight.aim) {
        lines.push_back({"No retaliation"});
    } else if (fight.aim->spell == Spell::clone || fight.aim->spell == Spell::resurrect) {
        lines.push_back(headline("Gains " + ui::grouped(forecast.gained), ui::colors::bright_gold));
    }
    if (forecast.loses_control) {
        lines.push_back(headline("Too many to lead", ui::colors::bright_bad));
    }
    return lines;
}

float overlap_of(ui::Rect one, ui::Rect other) {
    const float across = std::min(one.right(), other.right()) - std::max(one.x, other.x);
    const float down = std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y);
    return std::max(across, 0.0F) * std::max(down, 0.0F);
}

/// Of the places round a cell, the one that hides least of the stacks and the route.
ui::Rect clearest_place(ui::Rect box, const Grid& grid, Cell cell, ui::Rect area,
                        const Battle& battle, const Intent& intent) {
    Cells wanted = battle.occupied;
    for (const Command& command : intent.commands) wanted.add(command.cell);
    const ui::Rect target = grid.rect_of(cell);
    std::vector<ui::Rect> places;
    for (const float down : {0.0F, -1.0F, 1.0F}) {
        for (const float across : {0.0F, 1.0F, -1.0F}) {
            const ui::Point away{across * (target.width + box.width),
                                 down * (target.height + box.height)};
            places.push_back(ui::Rect::around(target.centre() + away / 2, box.width, box.height)
                                 .kept_in(area.inset(4)));
        }
    }
    return std::ranges::min(places, {}, [&](ui::Rect place) {
        float hidden = 0;
        for (const Cell other : wanted) hidden += overlap_of(place, grid.rect_of(other).inset(6));
        return hidden + 4 * overlap_of(place, target.inset(6));
    });
}

}  // namespace

void draw_forecast_note(ui::Canvas& canvas, const Grid& grid, Cell cell, ui::Rect area,
                        const Fight& fight, const Intent& intent) {
    const std::vector<NoteLine> lines = note_lines(fight, intent);
    if (lines.empty()) return;
    ui::Rect box{0, 0, 0, 14};
    for (const NoteLine& line : lines) {
        box.width = std::max(box.width, canvas.measure(line.text, line.style).x + 24);
        box.height += line.style.size + 4;
    }
    box = clearest_place(box, grid, cell, area, fight.battle(), intent);
    canvas.rounded(box, 8, ui::colors::gold);
    canvas.rounded(box.inset(1.5F), 7, ui::colors::night);
    ui::Rect room = box.inset(11, 7);
    for (const NoteLine& line : lines) {
        canvas.text(line.text, room.cut_top(line.style.size + 4), line.style);
    }
}

}  // namespace regalia::bounty::battle
