#include "bounty/adventure/world.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"

namespace regalia::bounty::adventure {
namespace {

std::optional<int> plan_at(const auto& plans, Place place) {
    for (std::size_t id = 0; id < plans.size(); ++id) {
        if (plans[id].place == place) return static_cast<int>(id);
    }
    return std::nullopt;
}

}  // namespace

void Ground::set_row(int y, std::string_view letters) {
    const std::size_t stray = letters.find_first_not_of(terrain_legend);
    if (stray != std::string_view::npos) {
        throw Error(
            fmt::format("the letter at ({}, {}) is not one of {}", stray, y, terrain_legend));
    }
    if (letters.size() != map_size) {
        throw Error(fmt::format("a row must have {} letters, not {}", map_size, letters.size()));
    }
    for (int x = 0; x < map_size; ++x) {
        set({x, y}, static_cast<Terrain>(terrain_legend.find(letters[x])));
    }
}

TileSet Ground::all(std::string_view letters) const {
    std::array<bool, terrain_legend.size()> wanted{};
    for (const char letter : letters) wanted[terrain_legend.find(letter)] = true;
    TileSet found;
    for (int y = 0; y < map_size; ++y) {
        for (int x = 0; x < map_size; ++x) {
            if (wanted[index_of(tiles_[y][x])]) found.insert({x, y});
        }
    }
    return found;
}

Ground::Stored Ground::stored() const {
    Stored rows;
    for (int y = 0; y < map_size; ++y) {
        for (const Terrain terrain : tiles_[y]) rows[map_size - 1 - y] += letter_of(terrain);
    }
    return rows;
}

Ground Ground::from_stored(const Stored& rows) {
    Ground ground;
    for (int y = 0; y < map_size; ++y) ground.set_row(y, rows[map_size - 1 - y]);
    return ground;
}

std::optional<int> World::town_at(Place place) const {
    return plan_at(towns, place);
}

std::optional<int> World::castle_at(Place place) const {
    return plan_at(castles, place);
}

const Sign* World::sign_at(Place place) const {
    const std::vector<Sign>& signs = continents[place.continent].signs;
    const auto found = std::ranges::find(signs, place.tile, &Sign::at);
    return found == signs.end() ? nullptr : &*found;
}

TileSet scepter_tiles(const Ground& ground) {
    return ground.all(".,");
}

}  // namespace regalia::bounty::adventure
