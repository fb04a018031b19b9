#include "bounty/screens/adventure/world_map.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/countryside.h"
#include "bounty/screens/adventure/land_view.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/parts.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

void WorldMap::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::sheet(gui.canvas, 1000, 684).inset(10, 2);
    const ui::Rect map = room.cut_left(room.height, 26);
    ui::heading(gui.canvas, room, quest_.state().world().name);
    if (ui::close_button(gui, room)) shell.pop();
    show_continents(gui, room);
    gui.canvas.paragraph(
        "Click a place to travel there, or choose one with Tab and Enter.\n"
        "Red roofs are a villain’s, green ones monsters’, blue yours, and grey not yet visited.",
        room, {18, ui::colors::faint_ink, ui::Align::centre});
    show_map(gui, shell, map);
}

void WorldMap::show_continents(ui::Gui& gui, ui::Rect& room) {
    const State& state = quest_.state();
    for (int continent = 0; continent < continent_count; ++continent) {
        const bool charted = state.lands[continent].charted;
        if (ui::button(
                gui, fmt::format("continent.{}", continent), room.cut_top(46, 8),
                {.label = charted ? state.world().continents[continent].name : "Uncharted",
                 .icon = state.lands[continent].orb ? "bounty/map/orb" : "",
                 .why_not = charted ? "" : "Its chart lies in a chest on the continent before.",
                 .emphasis =
                     continent == continent_ ? ui::Emphasis::chosen : ui::Emphasis::plain})) {
            continent_ = continent;
        }
    }
    room.cut_top(12);
}

void WorldMap::show_map(ui::Gui& gui, ui::Shell& shell, ui::Rect room) {
    ui::Canvas& canvas = gui.canvas;
    const State& state = quest_.state();
    const float tile_size = canvas.on_pixel(room.width / map_size);
    const auto view = ui::TileView::filling(room.middle(tile_size * map_size), map_size);
    canvas.rounded(view.area.inset(-4), 5, ui::colors::timber);
    picture_.show(canvas, view, continent_,
                  [&] { draw_countryside(canvas, view, state, continent_); });
    std::optional<Pointed> pointed = show_names(gui, view);
    draw_travellers(canvas, view);

    const ui::Touch touch = gui.touch("chart", view.area, ui::Focus::never);
    const std::optional<Tile> hovered = tile_under(view, gui.input().pointer);
    if (!pointed && touch.hovered && hovered) pointed = {*hovered, touch.clicked};
    if (!pointed) return;
    ui::Card card = notes_on(state, {continent_, pointed->tile});
    card.add(address_of(state, {continent_, pointed->tile}), ui::colors::faint_ink);
    card.draw_beside(canvas, view, centre_of(pointed->tile), {});
    if (pointed->chosen && continent_ == state.hero.place.continent) {
        travel_to(quest_, pointed->tile);
        shell.pop();
    }
}

std::optional<WorldMap::Pointed> WorldMap::show_names(ui::Gui& gui,
                                                      const ui::TileView& view) const {
    ui::Canvas& canvas = gui.canvas;
    const State& state = quest_.state();
    std::optional<Pointed> pointed;
    std::vector<ui::Rect> taken;
    const auto label = [&](Place place, std::string_view name) {
        if (place.continent != continent_ || !is_known(state, place)) return;
        const ui::TextStyle style{13, ui::colors::white, ui::Align::centre, ui::Face::bold, true};
        const ui::Point below = view.to_screen(centre_of(place.tile)) + ui::Point{0, 14};
        ui::Rect rect =
            ui::Rect::around(below, canvas.measure(name, style).x + 2, 14).kept_in(view.area);
        while (std::ranges::any_of(taken,
                                   [&](const ui::Rect& other) { return other.overlaps(rect); })) {
            rect.y += 2;
        }
        const ui::Touch touch = gui.touch(fmt::format("place.{}", taken.size()), rect);
        if (touch.focused) pointed = {place.tile, touch.clicked};
        canvas.text(name, taken.emplace_back(rect), style);
    };
    for (const TownPlan& town : state.world().towns) label(town.place, town.name);
    for (const CastlePlan& castle : state.world().castles) label(castle.place, castle.name);
    return pointed;
}

void WorldMap::draw_travellers(ui::Canvas& canvas, const ui::TileView& view) const {
    const State& state = quest_.state();
    if (state.boat && state.boat->continent == continent_) {
        canvas.sprite({"bounty/map/boat"}, view.square(centre_of(state.boat->tile), 2.6F));
    }
    if (state.hero.place.continent != continent_) return;
    const ui::Point hero = centre_of(state.hero.place.tile);
    canvas.disc(view.to_screen(hero), 17, ui::colors::white.faded(0.7F));
    canvas.sprite({fmt::format("bounty/heroes/{}", name_of(state.hero.hero_class))},
                  view.square(hero, 3));
}

}  // namespace regalia::bounty::adventure
