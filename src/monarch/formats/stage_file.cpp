#include "monarch/formats/stage_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/error.h"
#include "core/toml_reader.h"

namespace regalia::monarch {
namespace {

constexpr char monster_marker = 'm';

Path stage_folder() {
    return data_folder() / "monarch" / "stages";
}

std::string short_text(const TomlReader& reader, std::size_t max_bytes) {
    std::string text = reader.text();
    if (text.size() > max_bytes) {
        reader.fail(fmt::format("is over the limit of {} bytes", max_bytes));
    }
    return text;
}

std::string read_name(const TomlReader& reader) {
    std::string name = short_text(reader, max_stage_name_bytes);
    if (name.find_first_not_of(' ') == std::string::npos) reader.fail("must not be blank");
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        reader.fail("must be one line of plain text");
    }
    return name;
}

/// Reads a stage's `map` onto its board.
class MapReader {
public:
    MapReader(const TomlReader& map, Stage& stage) : map_(map), rows_(map.lines()), stage_(stage) {}

    /// Returns the south-east corner of what is drawn.
    Tile read() {
        if (rows_.empty()) map_.fail("has no rows");
        if (rows_.size() > map_size) {
            fail(map_size, fmt::format("has {} rows; the most is {}", rows_.size(), map_size));
        }
        for (int y = 0; y < std::ssize(rows_); ++y) read_row(y);
        for (const Side side : kingdom_sides) read_castle(side);
        populate_bases(stage_);
        place_monsters(stage_, markers_);
        return {static_cast<int>(usual_width()) - 1, static_cast<int>(rows_.size()) - 1};
    }

private:
    void read_row(int y) {
        const std::string& row = rows_[y].text;
        for (int x = 0; x < std::ssize(row) && x < map_size; ++x) read_tile({x, y}, row[x]);
        if (row.size() > map_size) {
            fail(y, fmt::format("row {} has {} tiles; the most is {}", y, row.size(), map_size));
        }
        if (row.size() != usual_width()) {
            fail(y, fmt::format("row {} has {} tiles, but the others have {}", y, row.size(),
                                usual_width()));
        }
    }

    /// The median, so that an odd first row is blamed and not all those after it.
    std::size_t usual_width() const {
        std::vector<std::size_t> widths;
        widths.reserve(rows_.size());
        for (const TomlReader::Line& row : rows_) widths.push_back(row.text.size());
        std::ranges::sort(widths);
        return widths[widths.size() / 2];
    }

    void read_tile(Tile tile, char symbol) {
        if (symbol == monster_marker) markers_.insert(tile);
        const std::optional<Cell> cell =
            symbol == monster_marker ? Cell{Terrain::plain} : cell_for(symbol);
        if (!cell) {
            const bool prints = std::isprint(static_cast<unsigned char>(symbol)) != 0;
            const std::string shown = prints ? fmt::format("'{}'", symbol) : "the character";
            fail(tile.y, fmt::format("{} at ({}, {}) is not in the legend", shown, tile.x, tile.y));
        }
        stage_.board.set(tile, cell->terrain, starting_value, cell->owner);
        if (cell->terrain == Terrain::castle) centres_[index_of(cell->owner)].push_back(tile);
    }

    void read_castle(Side side) {
        const std::vector<Tile>& centres = centres_[index_of(side)];
        const char symbol = symbol_of({Terrain::castle, side});
        if (centres.empty()) {
            map_.fail(fmt::format("has no castle '{}'; each of 1 to 4 needs one", symbol));
        }

        const Tile centre = centres.back();
        const auto require = [&](bool holds, std::string_view fault) {
            if (holds) return;
            fail(centre.y,
                 fmt::format("the castle '{}' at ({}, {}) {}", symbol, centre.x, centre.y, fault));
        };
        require(centres.size() == 1, "is that kingdom's second");
        require(inside_ring(centre), "has no room for its walls");
        const TileSet ground = TileSet(centre).widened();
        require((ground & castle_ground_).empty(), "overlaps another castle");
        castle_ground_ = castle_ground_ | ground;
        raise_castle(stage_, side, centre);
    }

    [[noreturn]] void fail(int y, std::string_view cause) const {
        map_.fail_at(rows_[y].number, cause);
    }

    TomlReader map_;
    std::vector<TomlReader::Line> rows_;
    Stage& stage_;
    TileSet markers_;
    TileSet castle_ground_;
    std::array<std::vector<Tile>, kingdom_count> centres_;
};

Tile read_place(const TomlReader& table, Tile corner) {
    return {table["x"].integer(0, corner.x), table["y"].integer(0, corner.y)};
}

void read_funds(const TomlReader& list, Stage& stage) {
    const std::vector<TomlReader> funds = list.items();
    if (funds.size() != kingdom_count) list.fail("must have four numbers, one for each kingdom");
    for (int side = 0; side < kingdom_count; ++side) {
        stage.funds[side] = funds[side].integer(0, max_funds);
    }
}

void read_unit(const TomlReader& table, Tile corner, Stage& stage) {
    table.allow_only({"side", "x", "y", "strength", "order", "facing"});
    StartingUnit unit{.side = static_cast<Side>(table["side"].integer(0, side_count - 1)),
                      .at = read_place(table, corner),
                      .strength = table["strength"].integer(1, max_strength)};
    if (const auto facing = table.find("facing")) unit.facing = facing->named<Direction>();
    if (const auto order = table.find("order")) {
        // These are the orders that need no target.
        const auto chosen = static_cast<Order>(
            order->choice(std::span(names<Order>).first(index_of(Order::hold) + 1)));
        if (unit.side != Side::monsters) unit.order = chosen;
    }

    const std::string place = fmt::format("({}, {})", unit.at.x, unit.at.y);
    if (!is_walkable(stage.board[unit.at].terrain)) {
        table.fail("nobody can stand on the tile at " + place);
    }
    if (std::ranges::count(stage.units, unit.at, &StartingUnit::at) > 0) {
        table.fail("another unit already starts at " + place);
    }
    if (stage.units.size() == slot_count) {
        table.fail(
            fmt::format("is one too many: leaders, units and monsters share {} slots", slot_count));
    }
    stage.units.push_back(unit);
}

void read_tile_values(const std::vector<TomlReader>& tables, Tile corner, Stage& stage) {
    TileSet given;
    for (const TomlReader& table : tables) {
        table.allow_only({"x", "y", "value"});
        const Tile tile = read_place(table, corner);
        if (given.contains(tile)) {
            table.fail(fmt::format("the tile at ({}, {}) already has a value", tile.x, tile.y));
        }
        given.insert(tile);
        stage.board.set_value(tile, table["value"].integer(0, max_value));
    }
}

}  // namespace

Stage parse_stage(std::string_view text, const std::string& file) {
    const TomlReader root = TomlReader::parse(text, file);
    root.allow_only({"name", "briefing", "funds", "map", "units", "tiles"});

    Stage stage{.name = read_name(root["name"])};
    if (const auto briefing = root.find("briefing")) {
        stage.briefing = short_text(*briefing, max_briefing_bytes);
    }
    if (const auto funds = root.find("funds")) read_funds(*funds, stage);
    const Tile corner = MapReader(root["map"], stage).read();
    for (const TomlReader& unit : root.items_of("units")) read_unit(unit, corner, stage);
    read_tile_values(root.items_of("tiles"), corner, stage);
    return stage;
}

Stage read_stage(const Path& path) {
    return parse_stage(read_file(path, max_toml_bytes), path.string());
}

std::vector<std::string> shipped_stages() {
    const Path path = data_folder() / "monarch" / "campaign.toml";
    const TomlReader root = TomlReader::parse(read_file(path, max_toml_bytes), path.string());
    root.allow_only({"stages"});
    std::vector<std::string> stages;
    for (const TomlReader& stage : root["stages"].items()) stages.push_back(stage.text());
    return stages;
}

bool is_shipped_stage(const std::string& name) {
    return std::ranges::count(shipped_stages(), name) > 0;
}

Stage find_stage(const std::string& name_or_file) {
    if (is_shipped_stage(name_or_file)) {
        return read_stage(stage_folder() / (name_or_file + ".toml"));
    }
    std::error_code unused;
    if (!std::filesystem::exists(name_or_file, unused)) {
        throw Error(fmt::format("\"{:.200}\" is neither a file nor one of the stages: {}",
                                name_or_file, fmt::join(shipped_stages(), ", ")));
    }
    return read_stage(name_or_file);
}

}  // namespace regalia::monarch
