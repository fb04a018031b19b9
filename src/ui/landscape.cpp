#include "ui/landscape.h"

#include <array>
#include <cmath>

#include "core/names.h"

namespace regalia::ui {
namespace {

/// The art for a shape. A piece lies where four tiles meet, and is chosen by which are in it.
struct Pieces {
    std::string_view corner;
    std::array<std::string_view, 2> edges;
    std::string_view bend;
    std::string_view diagonal;
};

constexpr Pieces water_pieces{"terrain/water_corner",
                              {"terrain/water_edge", "terrain/water_edge_2"},
                              "terrain/water_bend",
                              "terrain/water_diagonal"};
constexpr Pieces sand_pieces{"terrain/sand_corner",
                             {"terrain/sand_edge", "terrain/sand_edge_2"},
                             "terrain/sand_bend",
                             "terrain/sand_diagonal"};
constexpr Pieces road_pieces{"terrain/road_corner",
                             {"terrain/road_edge", "terrain/road_edge_2"},
                             "terrain/road_bend",
                             "terrain/road_diagonal"};
constexpr Pieces border_pieces{"terrain/border_corner",
                               {"terrain/border_edge", "terrain/border_edge"},
                               "terrain/border_bend",
                               "terrain/border_diagonal"};

/// A bit for each of the four tiles, clockwise from the top left.
constexpr unsigned all_four = 0b1111;

Sprite piece_for(const Pieces& pieces, unsigned tiles, Scatter scatter, Color color) {
    for (int turns = 0;; ++turns) {
        if (tiles == 0b0001) return {pieces.corner, color, turns};
        if (tiles == 0b0011) return {scatter.pick(pieces.edges), color, turns};
        if (tiles == 0b1011) return {pieces.bend, color, turns};
        if (tiles == 0b0101) return {pieces.diagonal, color, turns};
        tiles = (tiles >> 1 | tiles << 3) & all_four;
    }
}

void draw_joined(Canvas& canvas, const TileView& view, const TileTest& test, const Pieces& pieces,
                 Color color, const std::function<void(Rect)>& draw_full) {
    // Shapes run on past the edge of the map.
    const int last = view.tiles_across - 1;
    const auto in = [&](int x, int y) {
        return test(std::clamp(x, 0, last), std::clamp(y, 0, last)) ? 1U : 0U;
    };
    TileView meetings = view;
    ++meetings.tiles_across;
    meetings.for_each_tile(1, [&](int x, int y) {
        const unsigned tiles =
            in(x - 1, y - 1) | in(x, y - 1) << 1 | in(x, y) << 2 | in(x - 1, y) << 3;
        if (tiles == 0) return;
        const Rect square = view.square(point_at(x, y));
        if (tiles == all_four) return draw_full(square);
        canvas.sprite(piece_for(pieces, tiles, Scatter(x, y), color), square);
    });
}

void draw_upright(Canvas& canvas, const TileView& view, std::string_view name, Point centre,
                  float size, Scatter& scatter) {
    const Point jitter{scatter.between(-0.12F, 0.12F), scatter.between(-0.1F, 0.1F)};
    canvas.sprite({name}, view.square(centre + jitter, size));
}

}  // namespace

Scatter::Scatter(int x, int y)
    : state_(static_cast<std::uint32_t>(x) * 0x9e3779b1U ^
             static_cast<std::uint32_t>(y) * 0x85ebca77U) {}

int Scatter::below(int bound) {
    state_ = (state_ ^ (state_ >> 15)) * 0x2c1b3c6dU + 0x9e3779b9U;
    state_ = (state_ ^ (state_ >> 13)) * 0x297a2d39U;
    return static_cast<int>((state_ >> 12) % static_cast<std::uint32_t>(bound));
}

float Scatter::between(float low, float high) {
    return low + (high - low) * static_cast<float>(below(1000)) / 1000;
}

void draw_grass(Canvas& canvas, const TileView& view) {
    static constexpr auto patches = name_list("terrain/patch_1", "terrain/patch_2");
    canvas.fill(view.whole_map(), colors::grass);
    view.for_each_tile(2, [&](int x, int y) {
        Scatter scatter(y, x);
        if (scatter.below(40) == 0) {
            canvas.sprite({scatter.pick(patches)}, view.square(tile_centre(x, y), 4));
        }
    });
}

void draw_water(Canvas& canvas, const TileView& view, const TileTest& is_water) {
    draw_joined(canvas, view, is_water, water_pieces, colors::key,
                [&](Rect square) { canvas.fill(square, colors::sea); });
}

void draw_sand(Canvas& canvas, const TileView& view, const TileTest& is_sand) {
    draw_joined(canvas, view, is_sand, sand_pieces, colors::key,
                [&](Rect square) { canvas.fill(square, colors::sand); });
}

void draw_roads(Canvas& canvas, const TileView& view, const TileTest& is_road) {
    draw_joined(canvas, view, is_road, road_pieces, colors::key,
                [&](Rect square) { canvas.sprite({"terrain/road_full"}, square); });
}

void draw_border(Canvas& canvas, const TileView& view, const TileTest& is_inside, Color color) {
    draw_joined(canvas, view, is_inside, border_pieces, color, [](Rect) {});
}

void draw_meadow(Canvas& canvas, const TileView& view, int x, int y) {
    static constexpr auto meadows =
        name_list("terrain/meadow_1", "terrain/meadow_2", "terrain/meadow_3", "terrain/meadow_4",
                  "terrain/meadow_5", "terrain/meadow_6");
    Scatter scatter(x, y);
    if (scatter.below(5) < 2) {
        canvas.sprite({scatter.pick(meadows)}, view.square(tile_centre(x, y)));
    }
}

void draw_wasteland(Canvas& canvas, const TileView& view, int x, int y) {
    static constexpr auto wastes =
        name_list("terrain/waste_1", "terrain/waste_2", "terrain/waste_3");
    Scatter scatter(x, y);
    draw_upright(canvas, view, scatter.pick(wastes), tile_centre(x, y), 1.15F, scatter);
}

void draw_tree(Canvas& canvas, const TileView& view, int x, int y) {
    static constexpr auto broadleaves =
        name_list("terrain/tree_1", "terrain/tree_2", "terrain/tree_1", "terrain/tree_2",
                  "terrain/tree_3", "terrain/tree_1", "terrain/tree_4");
    static constexpr auto pines = name_list("terrain/tree_4", "terrain/tree_5");
    // Kinds of tree grow together, in stands a few tiles wide.
    Scatter scatter(x, y);
    const bool in_pines =
        Scatter((x + scatter.below(2)) / 5, (y + scatter.below(2)) / 5).below(5) < 2;
    const std::string_view tree = in_pines ? scatter.pick(pines) : scatter.pick(broadleaves);
    draw_upright(canvas, view, tree, tile_centre(x, y) - Point{0, 0.15F}, 1.3F, scatter);
}

void draw_mountain(Canvas& canvas, const TileView& view, int x, int y) {
    static constexpr auto mountains = name_list("terrain/mountain_1", "terrain/mountain_2",
                                                "terrain/mountain_3", "terrain/mountain_4");
    Scatter scatter(x, y);
    draw_upright(canvas, view, scatter.pick(mountains), tile_centre(x, y) - Point{0, 0.2F}, 1.5F,
                 scatter);
}

void draw_chart(Canvas& canvas, const TileView& view,
                const std::function<Color(int x, int y)>& color_at) {
    for (int y = 0; y < view.tiles_across; ++y) {
        for (int start = 0, end = 0; start < view.tiles_across; start = end) {
            const Color color = color_at(start, y);
            while (end < view.tiles_across && color_at(end, y) == color) ++end;
            canvas.fill(Rect::between(view.to_screen(point_at(start, y)),
                                      view.to_screen(point_at(end, y + 1))),
                        color);
        }
    }
}

void draw_wave(Canvas& canvas, const TileView& view, int x, int y, float seconds) {
    Scatter scatter(x, y);
    if (scatter.below(4) != 0) return;
    const float phase = seconds * 0.9F + scatter.between(0, 7);
    const Point drift{scatter.between(-0.3F, 0.3F) + 0.12F * std::cos(phase),
                      scatter.between(-0.3F, 0.3F)};
    canvas.sprite({"terrain/wave"}, view.square(tile_centre(x, y) + drift),
                  colors::white.faded(0.55F + 0.45F * std::sin(phase)));
}

}  // namespace regalia::ui
