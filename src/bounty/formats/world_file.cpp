#include "bounty/formats/world_file.h"

#include <fmt/core.h>

#include "bounty/adventure/world_faults.h"
#include "bounty/formats/table_files.h"
#include "bounty/formats/toml_lists.h"
#include "core/error.h"

namespace regalia::bounty::adventure {
namespace {

Tile read_map_tile(const TomlReader& pair) {
    const auto [x, y] =
        read_each<2>(pair, [](const TomlReader& item) { return item.integer(0, map_size - 1); });
    return {x, y};
}

Place read_world_place(const TomlReader& table) {
    return {table["continent"].integer(0, continent_count - 1), read_map_tile(table["at"])};
}

TownPlan read_town_plan(const TomlReader& table) {
    table.allow_only({"name", "continent", "at", "boat", "gate"});
    return {table["name"].text(), read_world_place(table), read_map_tile(table["boat"]),
            read_map_tile(table["gate"])};
}

CastlePlan read_castle_plan(const TomlReader& table) {
    table.allow_only({"name", "continent", "at"});
    return {table["name"].text(), read_world_place(table)};
}

Ground read_ground(const TomlReader& map) {
    const std::vector<TomlReader::Line> lines = map.lines();
    if (lines.size() != map_size) {
        map.fail(fmt::format("must have {} rows, not {}", map_size, lines.size()));
    }
    Ground ground;
    int y = map_size;
    for (const TomlReader::Line& line : lines) {
        try {
            ground.set_row(--y, line.text);
        } catch (const Error& error) {
            map.fail_at(line.number, error.what());
        }
    }
    return ground;
}

Continent read_continent(const TomlReader& table) {
    table.allow_only({"name", "arrival", "map", "signs"});
    Continent continent{table["name"].text(), read_map_tile(table["arrival"]),
                        read_ground(table["map"])};
    for (const TomlReader& sign : table.items_of("signs")) {
        sign.allow_only({"at", "text"});
        continent.signs.push_back({read_map_tile(sign["at"]), sign["text"].text()});
    }
    return continent;
}

[[noreturn]] void blame_line(const TomlReader& root, const WorldFault& fault) {
    const TomlReader part = fault.index ? root[fault.key].items()[*fault.index] : root[fault.key];
    if (fault.sign) part["signs"].items()[*fault.sign].fail(fault.cause);
    if (!fault.row) part.fail(fault.cause);
    const TomlReader map = part["map"];
    map.fail_at(map.lines()[map_size - 1 - *fault.row].number, fault.cause);
}

}  // namespace

World parse_world(std::string_view text, const std::string& file, const Tables& tables) {
    const TomlReader root = TomlReader::parse(text, file);
    root.allow_only(
        {"name", "king", "home", "start", "alcove", "peasants", "towns", "castles", "continents"});
    World world{.name = root["name"].text(),
                .king = root["king"].text(),
                .home = read_map_tile(root["home"]),
                .start = read_map_tile(root["start"]),
                .alcove = read_map_tile(root["alcove"]),
                .peasants = read_map_tile(root["peasants"]),
                .towns = read_each<town_count>(root["towns"], read_town_plan),
                .castles = read_each<castle_count>(root["castles"], read_castle_plan),
                .continents = read_each<continent_count>(root["continents"], read_continent)};
    if (const std::optional<WorldFault> fault = find_fault(world, tables)) blame_line(root, *fault);
    return world;
}

SharedContent read_content(const Path& world_file) {
    const Tables& tables = shipped_tables();
    const std::string text = read_file(world_file, max_toml_bytes);
    return SharedContent::from_stored({tables, parse_world(text, world_file.string(), tables)});
}

const SharedContent& shipped_content() {
    static const SharedContent content = read_content(data_folder() / "bounty" / "world.toml");
    return content;
}

bool is_world(std::string_view text, const std::string& file) {
    const TomlReader root = TomlReader::parse(text, file);
    return root.find("continents") || root.find("towns") || root.find("king");
}

}  // namespace regalia::bounty::adventure
