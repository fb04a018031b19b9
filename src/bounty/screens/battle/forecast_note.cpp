#include "bounty/screens/battle/forecast_note.h"

#include <fmt/core.h>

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
    if (!intent.is_possible()) lines.push_back({"Out of reach. If it were not:"});
    if (forecast.target) add_harm_lines(lines, *forecast.target, "Kills", ui::colors::bright_gold);
    if (forecast.retaliation) {
        add_harm_lines(lines, *forecast.retaliation, "You lose", ui::colors::bright_bad);
    } else if (!fight.aim) {
        lines.push_back({"No retaliation"});
    } else if (fight.aim->spell == Spell::clone || fight.aim->spell == Spell::resurrect) {
        lines.push_back(headline("Gains " + ui::grouped(forecast.gained), ui::colors::bright_gold));
    }
    if (forecast.loses_control)
        lines.push_back(headline("Too many to lead", ui::colors::bright_bad));
    return lines;
}

}  // namespace

void draw_forecast_note(ui::Canvas& canvas, ui::Rect cell, ui::Rect area, const Fight& fight,
                        const Intent& intent) {
    const std::vector<NoteLine> lines = note_lines(fight, intent);
    if (lines.empty()) return;
    ui::Rect box{0, 0, 0, 14};
    for (const NoteLine& line : lines) {
        box.width = std::max(box.width, canvas.measure(line.text, line.style).x + 24);
        box.height += line.style.size + 4;
    }
    box.x = cell.centre().x - box.width / 2;
    box.y = cell.y - box.height - 16 >= area.y ? cell.y - box.height - 12 : cell.bottom() + 6;
    box = box.kept_in(area.inset(4));
    canvas.rounded(box, 8, ui::colors::gold);
    canvas.rounded(box.inset(1.5F), 7, ui::colors::night);
    ui::Rect room = box.inset(11, 7);
    for (const NoteLine& line : lines)
        canvas.text(line.text, room.cut_top(line.style.size + 4), line.style);
}

}  // namespace regalia::bounty::battle
