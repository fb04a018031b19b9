#include "bounty/screens/adventure/journal.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

using Entries = std::vector<Journal::Entry>;

Entries castle_entries(const State& state) {
    Entries entries;
    for (int castle = 0; castle < castle_count; ++castle) {
        const std::optional<Report>& report = state.towns[castle].report;
        const std::optional<Holder>& seen = state.castles[castle].seen;
        if (!report && !seen) continue;
        std::string text =
            seen ? fmt::format("Last seen held by {}. ", holder_name(state, *seen)) : "";
        if (report) {
            const int age = report->days_left - state.calendar.days_left;
            text += fmt::format("Told {}: held by {}, with {}.",
                                age == 0 ? "today" : ui::counted(age, "day") + " ago",
                                holder_name(state, report->holder), listed(report->army));
        }
        const std::optional<int> villain = seen ? seen->villain : report->holder.villain;
        entries.push_back({villain ? portrait_of_villain(*villain) : "bounty/map/castle",
                           castle_title(state, castle), state.world().castles[castle].place, text});
    }
    return entries;
}

Entries town_entries(const State& state) {
    Entries entries;
    for (const int town : town_gate_list(state)) {
        const Spell spell = state.towns[town].spell;
        entries.push_back({art_of(spell), state.world().towns[town].name,
                           state.world().towns[town].place,
                           fmt::format("Sells {} for {} gold, and has news of {}.", title_of(spell),
                                       ui::grouped(state.tables().spells[spell].price),
                                       castle_title(state, town))});
    }
    return entries;
}

Entries dwelling_entries(const State& state) {
    Entries entries;
    for (int continent = 0; continent < continent_count; ++continent) {
        for (const Site& site : state.lands[continent].sites) {
            if (site.kind != SiteKind::dwelling || !site.visited) continue;
            entries.push_back(
                {art_of(site.troop),
                 title_of(site.troop),
                 {continent, site.tile},
                 fmt::format("{} were left for hire, at {} gold each.", site.stock_seen,
                             ui::grouped(state.tables().troops[site.troop].cost))});
        }
    }
    return entries;
}

Entries sign_entries(const State& state) {
    Entries entries;
    for (const Place& place : state.signs_read) {
        entries.insert(entries.begin(),
                       {"bounty/map/sign", "Signpost", place, state.world().sign_at(place)->text});
    }
    return entries;
}

}  // namespace

Journal::Journal(const State& state)
    : state_(state),
      chapters_{{"Castles", castle_entries(state)},
                {"Towns", town_entries(state)},
                {"Dwellings", dwelling_entries(state)},
                {"Signs", sign_entries(state)}} {}

void Journal::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::sheet(gui.canvas, 980, 660).inset(10, 0);
    ui::heading(gui.canvas, room, "Journal");
    if (ui::close_button(gui, room)) shell.pop();

    const int count = static_cast<int>(chapters_.size());
    const ui::Rect tabs = room.cut_top(40, 10);
    for (int index = 0; index < count; ++index) {
        const Chapter& chapter = chapters_[index];
        if (ui::button(gui, fmt::format("chapter.{}", index), tabs.column(index, count, 8),
                       {.label = fmt::format("{} ({})", chapter.title, chapter.entries.size()),
                        .key = SDLK_1 + index,
                        .emphasis = index == open_ ? ui::Emphasis::chosen : ui::Emphasis::plain})) {
            open_ = index;
            list_ = {};
        }
    }
    const std::vector<Entry>& entries = chapters_[open_].entries;
    if (entries.empty()) {
        gui.canvas.text("Nothing is written here yet.", room,
                        {20, ui::colors::faint_ink, ui::Align::centre});
    }
    list_.show(gui, "entry", room, static_cast<int>(entries.size()), 5,
               [&](int index, ui::Rect row) { draw_entry(gui.canvas, entries[index], row); });
}

void Journal::draw_entry(ui::Canvas& canvas, const Entry& entry, ui::Rect row) const {
    canvas.sprite({entry.picture}, row.cut_left(row.height, 12));
    const ui::Rect top = row.cut_top(26);
    canvas.text(entry.title, top, {.size = 19, .face = ui::Face::bold});
    canvas.text(address_of(state_, entry.place), top,
                {17, ui::colors::faint_ink, ui::Align::right});
    canvas.paragraph(entry.text, row, {17});
}

}  // namespace regalia::bounty::adventure
