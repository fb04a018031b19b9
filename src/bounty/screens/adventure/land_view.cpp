#include "bounty/screens/adventure/land_view.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "bounty/screens/adventure/countryside.h"
#include "bounty/screens/adventure/lore.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

constexpr float least_drag = 8;

/// Bands look alike until they are met, and like no troop, which would mislead.
constexpr std::string_view band_figure = "monarch/monster_2";

ui::Card notes_on_castle(const State& state, int castle) {
    ui::Card card{castle_title(state, castle)};
    const std::optional<Holder>& seen = state.castles[castle].seen;
    if (seen) card.add(fmt::format("Last seen held by {}", holder_name(state, *seen)));
    return card;
}

ui::Card notes_on_town(const State& state, int town) {
    ui::Card card{state.world().towns[town].name};
    if (state.towns[town].visited) {
        card.add(fmt::format("Sells {}", title_of(state.towns[town].spell)));
    }
    return card;
}

ui::Card notes_on_dwelling(const State& state, Place place, Home home) {
    ui::Card card{std::string(title_of(home))};
    const Site* site = state.lands[place.continent].site_at(place.tile);
    if (site->visited) {
        card.add(fmt::format("Had {} {} for hire", site->stock_seen, name_of(site->troop)));
    }
    return card;
}

ui::Card notes_on_terrain(const State& state, Place place, Terrain terrain) {
    switch (terrain) {
        case Terrain::town: return notes_on_town(state, *state.world().town_at(place));
        case Terrain::castle_gate: return notes_on_castle(state, *state.world().castle_at(place));
        case Terrain::home_gate:
            return {std::string(title_of(Home::castle)), "", {{"Recruits, and promotion"}}};
        case Terrain::castle_wall: return {"Castle", "", {{"Its gate is on the south side"}}};
        case Terrain::alcove: return {"The archmage’s alcove"};
        case Terrain::sign: return {"Signpost"};
        case Terrain::water: return {"Water"};
        case Terrain::forest: return {"Forest"};
        case Terrain::mountain: return {"Mountains"};
        case Terrain::bridge: return {"Bridge"};
        case Terrain::desert: return {"Desert", "", {{"Each step takes a day", ui::colors::bad}}};
        default: return {"Grass"};
    }
}

std::string cost_of(const Route& route) {
    const std::string time = route.days == 0 ? "today" : ui::counted(route.days, "day");
    return route.steps == 0 ? "Next to you"
                            : fmt::format("{}, {}", ui::counted(route.steps, "step"), time);
}

}  // namespace

std::optional<Tile> tile_under(const ui::TileView& view, ui::Point pointer) {
    const ui::Point point = view.to_map(pointer);
    const Tile tile =
        tile_in_row(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
    return on_map(tile) ? std::optional(tile) : std::nullopt;
}

ui::Card notes_on(const State& state, Place place) {
    const std::optional<Sight> sight = sight_of(state, place);
    if (!sight) return {"Unexplored"};
    if (sight->foe) {
        return {"A wandering band", "icons/swords", {{"Most want a fight; a few want work"}}};
    }
    if (sight->boat) return {"Your boat"};
    switch (sight->feature) {
        case Feature::chest: return {"Treasure chest"};
        case Feature::artifact: return {std::string(title_of(sight->artifact))};
        case Feature::dwelling: return notes_on_dwelling(state, place, sight->dwelling);
        case Feature::telecave: return {"A cave that leads elsewhere"};
        default: return notes_on_terrain(state, place, sight->terrain);
    }
}

void LandView::frame(ui::Gui& gui, ui::Shell& shell, ui::Rect area) {
    const ui::Touch touch = gui.touch("map", area, ui::Focus::never);
    follow_pointer(gui, touch);
    if (std::exchange(followed_, quest_.hero_place()) != quest_.hero_place()) {
        quest_.camera.glide_to(followed_);
        pointer_is_fresh_ = false;
    }
    quest_.camera.update(gui, area, touch.hovered, shell.preferences());

    ui::Canvas& canvas = gui.canvas;
    const State& state = quest_.state();
    const ui::TileView& view = quest_.camera.view();
    const ui::Canvas::Clip clip(canvas, area);
    scenery_.show(canvas, view, quest_.revision(),
                  [&] { draw_countryside(canvas, view, state, state.hero.place.continent); });

    draw_waves(canvas, view, state, quest_.breeze_seconds);
    if (quest_.journey) draw_route(canvas, quest_.journey->goal, false);
    draw_travellers(canvas);
    const std::optional<Tile> hovered = tile_under(view, gui.input().pointer);
    if (touch.hovered && hovered && pointer_is_fresh_ && !quest_.journey) {
        draw_route(canvas, *hovered, true);
    }
}

void LandView::follow_pointer(ui::Gui& gui, const ui::Touch& touch) {
    const ui::Input& input = gui.input();
    pointer_is_fresh_ = pointer_is_fresh_ || input.motion != ui::Point{};
    if (input.pressed) dragged_ = 0;
    if (!input.pressed && (touch.held || (touch.hovered && input.is_held(ui::Button::right)))) {
        dragged_ += input.motion.length();
        if (dragged_ > least_drag) quest_.camera.drag(input.motion);
    }
    if (touch.hovered && input.pressed == ui::Button::right) quest_.journey.reset();
    const std::optional<Tile> tile = tile_under(quest_.camera.view(), input.pointer);
    if (touch.clicked && tile && dragged_ <= least_drag) travel_to(quest_, *tile);
}

void LandView::draw_travellers(ui::Canvas& canvas) const {
    const State& state = quest_.state();
    const ui::TileView& view = quest_.camera.view();
    if (state.boat && state.boat->continent == state.hero.place.continent &&
        state.hero.mount != Mount::boat) {
        canvas.sprite({"bounty/map/boat"},
                      view.square(centre_of(state.boat->tile) - ui::Point{0, 0.15F}, 1.2F));
    }
    for (const Foe& foe : state.land().foes) {
        if (!is_known(state, state.here(foe.tile))) continue;
        const ui::Point place = quest_.place_of(foe);
        canvas.sprite({.name = band_figure, .mirrored = foe.tile.x > state.hero.place.tile.x},
                      view.square(place - ui::Point{0, 0.1F}, 1.1F));
        canvas.sprite({"icons/swords"}, view.square(place + ui::Point{0.35F, -0.45F}, 0.42F));
    }
    draw_hero(canvas);
}

void LandView::draw_hero(ui::Canvas& canvas) const {
    const Hero& hero = quest_.state().hero;
    const float stride = quest_.is_ready_to_step() ? 0 : std::sin(quest_.breeze_seconds * 22);
    std::string figure =
        fmt::format("bounty/heroes/{}{}", name_of(hero.hero_class), stride > 0 ? "_step" : "");
    if (hero.mount != Mount::foot) {
        figure = hero.mount == Mount::boat ? "bounty/map/boat" : "bounty/map/wings";
    }
    const ui::Point place = quest_.hero_place() - ui::Point{0, 0.22F + 0.03F * std::abs(stride)};
    canvas.sprite({.name = figure, .mirrored = quest_.faces_west},
                  quest_.camera.view().square(place, 1.3F));
}

const std::optional<Way>& LandView::way_to(Tile goal) {
    if (!planned_ || planned_->goal != goal || planned_->revision != quest_.revision()) {
        planned_ = Planned{goal, quest_.revision(), route_toward(quest_.state(), goal)};
    }
    return planned_->way;
}

void LandView::draw_route(ui::Canvas& canvas, Tile goal, bool with_card) {
    const State& state = quest_.state();
    const ui::TileView& view = quest_.camera.view();
    const std::optional<Way>& route = way_to(goal);
    std::vector<ui::Point> trail{centre_of(state.hero.place.tile)};
    if (route) {
        for (const Leg& leg : route->legs) trail.push_back(centre_of(leg.tile));
    }
    ui::draw_trail(canvas, view, trail, ui::colors::white);
    canvas.sprite({"ui/target"}, view.square(centre_of(goal)),
                  route ? ui::colors::white : ui::colors::bright_bad);
    if (!with_card || goal == state.hero.place.tile) return;

    ui::Card card = notes_on(state, state.here(goal));
    if (!route) {
        card.add("You know of no way there", ui::colors::bad);
    } else {
        card.add(route->blind ? "Click to head this way" : cost_of(*route), ui::colors::good);
        if (route->blind && route->days > 0) card.add("Known part: " + cost_of(*route));
    }
    card.draw_beside(canvas, view, centre_of(goal), trail);
}

}  // namespace regalia::bounty::adventure
