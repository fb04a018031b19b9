#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bounty/adventure/tile_set.h"

// The world as its file draws it, before salting. It never changes during a game.

namespace regalia::bounty::adventure {

/// There are as many towns: town n reports on castle n.
inline constexpr int castle_count = 26;
inline constexpr int town_count = castle_count;

/// The home castle, the start, the alcove and the fixed dwelling are all here.
inline constexpr int home_continent = 0;

/// What salting puts on each continent's chest sites.
inline constexpr int artifacts_per_continent = 2;
inline constexpr int telecaves_per_continent = 2;
inline constexpr int dwellings_per_continent = 10;
inline constexpr int friendly_foes_per_continent = 5;
inline constexpr int buildings_per_continent = telecaves_per_continent + dwellings_per_continent;

inline constexpr std::size_t max_name_bytes = 40;
inline constexpr std::size_t max_sign_bytes = 200;

enum class Terrain : std::uint8_t {
    grass,
    barrier,  ///< Looks like grass, but foes keep out.
    water,
    forest,
    mountain,
    desert,
    bridge,
    chest_site,
    foe_site,
    sign,
    town,
    castle_gate,
    home_gate,
    castle_wall,
    alcove,
    peasant_site,
};

/// Each terrain's letter in a map.
inline constexpr std::string_view terrain_legend = ".,~f^d=$msTCHWAP";

constexpr char letter_of(Terrain terrain) {
    return terrain_legend[index_of(terrain)];
}

class Ground {
public:
    /// Rows of letters, the northernmost first.
    using Stored = std::array<std::string, map_size>;

    /// Beyond the edge lies water.
    Terrain operator[](Tile tile) const {
        return on_map(tile) ? tiles_[tile.y][tile.x] : Terrain::water;
    }

    void set(Tile tile, Terrain terrain) { tiles_[tile.y][tile.x] = terrain; }

    /// Throws an Error unless `letters` is a whole row in the legend.
    void set_row(int y, std::string_view letters);

    /// The tiles that are drawn with any of these letters.
    TileSet all(std::string_view letters) const;

    Stored stored() const;
    static Ground from_stored(const Stored& rows);

private:
    std::array<std::array<Terrain, map_size>, map_size> tiles_{};
};

struct Sign {
    Tile at;
    std::string text;

    static void fields(auto& self, auto&& field) {
        field("at", self.at);
        field("text", self.text);
    }
};

struct Continent {
    std::string name;
    Tile arrival;  ///< Where a boat from another continent appears.
    Ground ground;
    std::vector<Sign> signs;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("arrival", self.arrival);
        field("map", self.ground);
        field("signs", self.signs);
    }
};

struct TownPlan {
    std::string name;
    Place place;
    Tile boat;  ///< Where a hired boat appears.
    Tile gate;  ///< Where Town Gate lands.

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("place", self.place);
        field("boat", self.boat);
        field("gate", self.gate);
    }
};

struct CastlePlan {
    std::string name;
    Place place;  ///< Of its gate.

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("place", self.place);
    }
};

/// Every gate faces south, and is entered from this tile alone.
constexpr Tile doorstep_of(Tile gate) {
    return gate + Direction::south;
}

struct World {
    std::string name;
    std::string king;
    Tile home;
    Tile start;
    Tile alcove;
    Tile peasants;
    std::array<TownPlan, town_count> towns;
    std::array<CastlePlan, castle_count> castles;
    std::array<Continent, continent_count> continents;

    Terrain operator[](Place place) const { return continents[place.continent].ground[place.tile]; }

    std::optional<int> town_at(Place place) const;
    std::optional<int> castle_at(Place place) const;
    const Sign* sign_at(Place place) const;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("king", self.king);
        field("home", self.home);
        field("start", self.start);
        field("alcove", self.alcove);
        field("peasants", self.peasants);
        field("towns", self.towns);
        field("castles", self.castles);
        field("continents", self.continents);
    }
};

/// The scepter may lie under any of these.
TileSet scepter_tiles(const Ground& ground);

}  // namespace regalia::bounty::adventure
