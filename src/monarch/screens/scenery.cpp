#include "monarch/screens/scenery.h"

#include "monarch/screens/look.h"
#include "ui/landscape.h"

namespace regalia::monarch {
namespace {

/// Below this many pixels to a tile, emblems and waves are only specks.
constexpr float smallest_detailed_tile = 20;

/// A base's picture grows at these populations.
constexpr int cottage_population = 40;
constexpr int house_population = 100;

bool is_wet(Terrain terrain) {
    return terrain == Terrain::water || terrain == Terrain::bridge ||
           terrain == Terrain::broken_bridge;
}

bool is_paved(Terrain terrain) {
    return terrain == Terrain::road || terrain == Terrain::gate || terrain == Terrain::bridge ||
           terrain == Terrain::broken_bridge;
}

class SceneryPainter {
public:
    SceneryPainter(ui::Canvas& canvas, const ui::TileView& view, const Board& board)
        : canvas_(canvas),
          view_(view),
          board_(board),
          castles_(board.all(Terrain::castle).widened()) {}

    void paint() {
        paint_surround();
        const ui::Canvas::Clip clip(canvas_, view_.whole_map());
        ui::draw_grass(canvas_, view_);
        ui::draw_roads(canvas_, view_, [&](int x, int y) {
            return is_paved(board_[{x, y}].terrain);
        });
        ui::draw_water(canvas_, view_, [&](int x, int y) {
            return is_wet(board_[{x, y}].terrain);
        });
        view_.for_each_tile(1, [&](int x, int y) { paint_flat({x, y}); });
        for (const Side side : kingdom_sides) paint_border(side);
        view_.for_each_tile(3, [&](int x, int y) { paint_upright({x, y}); });
    }

private:
    /// An island's sea runs on past the map. Any other map lies in a frame.
    void paint_surround() {
        bool is_island = true;
        for (int along = 0; along < map_size; ++along) {
            for (const int edge : {0, map_size - 1}) {
                is_island = is_island && is_wet(board_[{along, edge}].terrain) &&
                            is_wet(board_[{edge, along}].terrain);
            }
        }
        canvas_.fill(view_.area, is_island ? ui::colors::sea : ui::colors::night);
        if (!is_island) canvas_.outline(view_.whole_map().inset(-2), 2, ui::colors::gold);
    }

    void paint_flat(Tile tile) {
        static constexpr auto fields =
            name_list("monarch/field_1", "monarch/field_2", "monarch/field_3", "monarch/field_4");
        switch (board_[tile].terrain) {
            case Terrain::plain: return ui::draw_meadow(canvas_, view_, tile.x, tile.y);
            case Terrain::wasteland: return ui::draw_wasteland(canvas_, view_, tile.x, tile.y);
            case Terrain::territory:
                return canvas_.sprite(
                    {ui::Scatter(tile.x, tile.y).pick(fields), color_of(board_[tile].owner)},
                    view_.square(centre_of(tile)));
            case Terrain::bridge: return paint_bridge(tile, "terrain/bridge");
            case Terrain::broken_bridge: return paint_bridge(tile, "terrain/bridge_broken");
            default: return;
        }
    }

    /// A bridge lies along whichever way leads on to more ground or more bridge.
    void paint_bridge(Tile tile, std::string_view name) {
        const auto leads = [&](Direction direction) {
            const Terrain terrain = board_[tile + direction].terrain;
            return (terrain != Terrain::water ? 1 : 0) + (is_paved(terrain) ? 1 : 0);
        };
        const bool north_south = leads(Direction::north) + leads(Direction::south) >
                                 leads(Direction::west) + leads(Direction::east);
        canvas_.sprite({.name = name, .quarter_turns = north_south ? 1 : 0},
                       view_.square(centre_of(tile)));
    }

    void paint_border(Side side) {
        const TileSet& owned = board_.owned_by(side);
        const TileSet land = owned | (owned & board_.all(Terrain::castle)).widened();
        ui::draw_border(
            canvas_, view_,
            [&](int x, int y) {
                return land.contains({x, y});
            },
            color_of(side));
    }

    void paint_upright(Tile tile) {
        const ui::Point centre = centre_of(tile);
        switch (board_[tile].terrain) {
            case Terrain::forest: return ui::draw_tree(canvas_, view_, tile.x, tile.y);
            case Terrain::rock: return ui::draw_mountain(canvas_, view_, tile.x, tile.y);
            case Terrain::cave:
                return canvas_.sprite({"terrain/cave"},
                                      view_.square(centre - ui::Point{0, 0.1F}, 1.3F));
            case Terrain::barricade:
                return canvas_.sprite({"monarch/barricade"}, view_.square(centre, 1.1F));
            case Terrain::base: return paint_base(tile);
            case Terrain::castle: return paint_castle(tile);
            case Terrain::wall:
                if (!castles_.contains(tile)) {
                    canvas_.sprite({"monarch/wall"}, view_.square(centre));
                }
                return;
            default: return;
        }
    }

    void paint_base(Tile tile) {
        const Cell cell = board_[tile];
        const std::string_view name = cell.value < cottage_population ? "monarch/base_1"
                                      : cell.value < house_population ? "monarch/base_2"
                                                                      : "monarch/base_3";
        const ui::Point centre = centre_of(tile) - ui::Point{0, 0.08F};
        canvas_.sprite({name, color_of(cell.owner)}, view_.square(centre, 1.2F));
        paint_emblem(cell.owner, centre - ui::Point{0, 0.09F}, 0.27F);
    }

    void paint_castle(Tile tile) {
        const Side side = board_[tile].owner;
        const ui::Point centre = centre_of(tile);
        canvas_.sprite({"monarch/castle", color_of(side)},
                       view_.square(centre - ui::Point{0, 1}, 3));
        paint_emblem(side, centre - ui::Point{0, 0.94F}, 0.36F);
    }

    void paint_emblem(Side side, ui::Point centre, float size) {
        if (view_.tile * canvas_.scale() < smallest_detailed_tile) return;
        canvas_.sprite({emblem_of(side)}, view_.square(centre, size));
    }

    ui::Canvas& canvas_;
    const ui::TileView& view_;
    const Board& board_;
    TileSet castles_;
};

ui::Color chart_color(Cell cell) {
    switch (cell.terrain) {
        case Terrain::rock: return ui::rgb(0x8d8484);
        case Terrain::water: return ui::colors::sea;
        case Terrain::broken_bridge: return ui::rgb(0x62b2cc);
        case Terrain::wall: return ui::rgb(0xe9e2d6);
        case Terrain::barricade: return ui::rgb(0x6b4226);
        case Terrain::forest: return ui::rgb(0x447f42);
        case Terrain::wasteland: return ui::rgb(0xa99a62);
        case Terrain::cave: return ui::colors::night;
        case Terrain::bridge: return ui::rgb(0xb98650);
        case Terrain::road:
        case Terrain::gate: return ui::rgb(0xd6bc8a);
        case Terrain::castle:
        case Terrain::base: return color_of(cell.owner).toward(ui::colors::night, 0.15F);
        case Terrain::territory: return color_of(cell.owner).toward(ui::colors::cream, 0.35F);
        default: return ui::colors::grass;
    }
}

}  // namespace

ui::Rect realm_of(const Board& board) {
    Tile low{map_size, map_size};
    Tile high;
    board.passable().for_each([&](Tile tile) {
        low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
        high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    });
    return ui::Rect::between(centre_of(low), centre_of(high)).inset(-2.5F);
}

void draw_scenery(ui::Canvas& canvas, const ui::TileView& view, const Board& board) {
    SceneryPainter(canvas, view, board).paint();
}

void draw_breeze(ui::Canvas& canvas, const ui::TileView& view, const Board& board, float seconds) {
    static constexpr auto flags = name_list("monarch/flag_1", "monarch/flag_2", "monarch/flag_3");
    board.all(Terrain::castle).for_each([&](Tile castle) {
        const std::string_view flag =
            flags[(static_cast<int>(seconds * 6) + castle.x) % flags.size()];
        canvas.sprite({flag, color_of(board[castle].owner)},
                      view.square(centre_of(castle) + ui::Point{0.33F, -2.12F}, 0.7F));
    });

    if (view.tile * canvas.scale() < smallest_detailed_tile) return;
    constexpr unsigned all_nine = 0b111'111'111;
    view.for_each_tile(1, [&](int x, int y) {
        if (board.all(Terrain::water).around({x, y}) == all_nine) {
            ui::draw_wave(canvas, view, x, y, seconds);
        }
    });
}

void draw_chart(ui::Canvas& canvas, ui::Rect square, const Board& board) {
    ui::draw_chart(canvas, ui::TileView::filling(square, map_size), [&](int x, int y) {
        return chart_color(board[{x, y}]);
    });
}

}  // namespace regalia::monarch
