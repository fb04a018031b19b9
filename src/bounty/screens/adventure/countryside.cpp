#include "bounty/screens/adventure/countryside.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/quest.h"
#include "ui/landscape.h"

namespace regalia::bounty::adventure {
namespace {

constexpr ui::Color fog = ui::rgb(0xa7b5d6);
constexpr ui::Color villain_color = ui::rgb(0xd6453d);
constexpr ui::Color monster_color = ui::rgb(0x5f8a52);
constexpr ui::Color stranger_color = ui::rgb(0x8d8484);

bool is_wet(Terrain terrain) {
    return terrain == Terrain::water || terrain == Terrain::bridge;
}

void draw_ground(ui::Canvas& canvas, const ui::TileView& view, const TerrainAt& terrain_at) {
    // Sand runs on under the water and the mountains next to it, or grass would show between.
    const auto is_sandy = [&](int x, int y) {
        const Terrain terrain = terrain_at(x, y);
        if (terrain != Terrain::mountain && !is_wet(terrain)) return terrain == Terrain::desert;
        return std::ranges::any_of(all_directions, [&](Direction direction) {
            return terrain_at(x + offset_of(direction).x, y + offset_of(direction).y) ==
                   Terrain::desert;
        });
    };
    ui::draw_grass(canvas, view);
    ui::draw_sand(canvas, view, is_sandy);
    ui::draw_water(canvas, view, [&](int x, int y) { return is_wet(terrain_at(x, y)); });
}

void draw_desert(ui::Canvas& canvas, const ui::TileView& view, int x, int y) {
    static constexpr auto marks =
        name_list("bounty/map/dune_1", "bounty/map/dune_2", "bounty/map/dune_1",
                  "bounty/map/dune_2", "bounty/map/cactus");
    ui::Scatter scatter(x, y);
    if (scatter.below(5) < 2) {
        canvas.sprite({scatter.pick(marks)}, view.square(ui::tile_centre(x, y)));
    }
}

void draw_nature(ui::Canvas& canvas, const ui::TileView& view, const TerrainAt& terrain_at, int x,
                 int y) {
    const auto leads_on = [&](int across, int down) {
        return (terrain_at(x + across, y + down) != Terrain::water ? 1 : 0) +
               (terrain_at(x - across, y - down) != Terrain::water ? 1 : 0);
    };
    switch (terrain_at(x, y)) {
        case Terrain::forest: return ui::draw_tree(canvas, view, x, y);
        case Terrain::mountain: return ui::draw_mountain(canvas, view, x, y);
        case Terrain::desert: return draw_desert(canvas, view, x, y);
        case Terrain::water: return;
        case Terrain::bridge:
            return canvas.sprite({.name = "terrain/bridge",
                                  .quarter_turns = leads_on(0, 1) > leads_on(1, 0) ? 1 : 0},
                                 view.square(ui::tile_centre(x, y)));
        default: return ui::draw_meadow(canvas, view, x, y);
    }
}

ui::Color castle_color(const State& state, Place gate) {
    const std::optional<int> castle = state.world().castle_at(gate);
    if (!castle) return ui::colors::key;
    const std::optional<Holder>& seen = state.castles[*castle].seen;
    if (!seen) return stranger_color;
    return std::array{monster_color, villain_color, ui::colors::key}[index_of(seen->owner)];
}

std::string picture_in(const Sight& sight) {
    switch (sight.feature) {
        case Feature::chest: return "bounty/map/chest";
        case Feature::artifact: return picture_of(sight.artifact);
        case Feature::dwelling:
            return fmt::format("bounty/map/dwelling_{}", name_of(sight.dwelling));
        case Feature::telecave: return "terrain/cave";
        case Feature::none: break;
    }
    if (sight.terrain == Terrain::town) return "bounty/map/town";
    if (sight.terrain == Terrain::alcove) return "bounty/map/alcove";
    return sight.terrain == Terrain::sign ? "bounty/map/sign" : "";
}

/// A castle towers over the fog as soon as any of it is known.
void draw_castle(ui::Canvas& canvas, const ui::TileView& view, const State& state, Place gate) {
    const Terrain terrain = state.world()[gate];
    if (terrain != Terrain::castle_gate && terrain != Terrain::home_gate) return;
    const bool seen = std::ranges::any_of(all_directions, [&](Direction direction) {
        const Place wall{gate.continent, gate.tile + direction};
        return offset_of(direction).y >= 0 && is_known(state, wall);
    });
    if (!seen) return;
    const std::string_view name =
        terrain == Terrain::home_gate ? "bounty/map/home_castle" : "bounty/map/castle";
    canvas.sprite({name, castle_color(state, gate)},
                  view.square(centre_of(gate.tile) - ui::Point{0, 1}, 3));
}

void draw_works(ui::Canvas& canvas, const ui::TileView& view, const State& state, Place place) {
    const ui::Point centre = centre_of(place.tile);
    const std::optional<Sight> sight = sight_of(state, place);
    const std::string picture = sight ? picture_in(*sight) : "";
    if (picture.empty()) return;
    const bool small = sight->feature == Feature::chest || sight->feature == Feature::artifact ||
                       sight->terrain == Terrain::sign;
    canvas.sprite({picture}, small ? view.square(centre, 0.85F)
                                   : view.square(centre - ui::Point{0, 0.15F}, 1.35F));
}

/// A bank of cloud: small puffs at its rim, which must not hide what is known, and large beyond.
void draw_fog(ui::Canvas& canvas, const ui::TileView& view, const TileSet& known) {
    static constexpr auto clouds = name_list("bounty/map/cloud_1", "bounty/map/cloud_2");
    const TileSet near = known.widened();
    const TileSet fairly_near = near.widened();
    const auto puff = [&](int x, int y, float size, float jitter) {
        ui::Scatter scatter(x, y);
        const std::string_view cloud = scatter.pick(clouds);
        const ui::Point offset{scatter.between(-jitter, jitter), scatter.between(-jitter, jitter)};
        canvas.sprite({cloud}, view.square(ui::tile_centre(x, y) + offset, size));
    };
    view.for_each_tile(0, [&](int x, int y) {
        if (!known.contains(tile_in_row(x, y))) {
            canvas.fill(view.square(ui::tile_centre(x, y)), fog);
        }
    });
    view.for_each_tile(2, [&](int x, int y) {
        const Tile tile = tile_in_row(x, y);
        if (near.contains(tile) && !known.contains(tile)) puff(x, y, 1.9F, 0.05F);
        if (!fairly_near.contains(tile) && y % 2 == 0 && (x + y) % 4 == 0) puff(x, y, 4, 0.7F);
    });
}

ui::Color chart_color(const State& state, Place place) {
    const std::optional<Sight> sight = sight_of(state, place);
    if (!sight) return fog;
    if (sight->foe) return villain_color;
    if (sight->feature == Feature::chest || sight->feature == Feature::artifact) {
        return ui::colors::bright_gold;
    }
    if (sight->feature != Feature::none || sight->boat) return ui::colors::timber;
    switch (sight->terrain) {
        case Terrain::water: return ui::colors::sea;
        case Terrain::forest: return ui::rgb(0x447f42);
        case Terrain::mountain: return stranger_color;
        case Terrain::desert: return ui::colors::sand;
        case Terrain::bridge: return ui::colors::timber;
        case Terrain::town:
        case Terrain::alcove: return ui::colors::white;
        case Terrain::castle_wall:
        case Terrain::castle_gate:
        case Terrain::home_gate: return ui::colors::outline;
        default: return ui::colors::grass;
    }
}

}  // namespace

void draw_wilds(ui::Canvas& canvas, const ui::TileView& view, const TerrainAt& terrain_at) {
    draw_ground(canvas, view, terrain_at);
    view.for_each_tile(1, [&](int x, int y) { draw_nature(canvas, view, terrain_at, x, y); });
}

void draw_countryside(ui::Canvas& canvas, const ui::TileView& view, const State& state,
                      int continent) {
    const Land& land = state.lands[continent];
    const TerrainAt terrain = [&](int x, int y) {
        return terrain_at(state, {continent, tile_in_row(x, y)});
    };
    canvas.fill(view.area, land.orb ? ui::colors::sea : fog);
    const ui::Canvas::Clip clip(canvas, view.whole_map());
    draw_ground(canvas, view, terrain);
    view.for_each_tile(2, [&](int x, int y) {
        const Place place{continent, tile_in_row(x, y)};
        if (is_known(state, place)) draw_nature(canvas, view, terrain, x, y);
        draw_works(canvas, view, state, place);
    });
    if (!land.orb) draw_fog(canvas, view, land.explored);
    view.for_each_tile(2, [&](int x, int y) {
        draw_castle(canvas, view, state, {continent, tile_in_row(x, y)});
    });
}

void draw_waves(ui::Canvas& canvas, const ui::TileView& view, const State& state, float seconds) {
    view.for_each_tile(0, [&](int x, int y) {
        const auto is_open_water = [&](Direction direction) {
            const Place place = state.here(tile_in_row(x, y) + direction);
            return is_known(state, place) && terrain_at(state, place) == Terrain::water;
        };
        if (terrain_at(state, state.here(tile_in_row(x, y))) == Terrain::water &&
            std::ranges::all_of(all_directions, is_open_water)) {
            ui::draw_wave(canvas, view, x, y, seconds);
        }
    });
}

void draw_chart(ui::Canvas& canvas, const ui::TileView& view, const State& state, int continent) {
    ui::draw_chart(canvas, view, [&](int x, int y) {
        return chart_color(state, {continent, tile_in_row(x, y)});
    });
}

}  // namespace regalia::bounty::adventure
