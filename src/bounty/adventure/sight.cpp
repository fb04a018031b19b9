#include "bounty/adventure/sight.h"

#include <variant>

namespace regalia::bounty::adventure {
namespace {

using PuzzlePiece = std::variant<int, Artifact>;

constexpr std::array<std::array<PuzzlePiece, puzzle_size>, puzzle_size> puzzle_pieces{{
    {Artifact::sword, 7, Artifact::shield, 6, Artifact::crown},
    {5, 15, 14, 13, 4},
    {Artifact::articles, 12, 16, 11, Artifact::amulet},
    {3, 10, 9, 8, 2},
    {Artifact::ring, 1, Artifact::book, 0, Artifact::anchor},
}};

Terrain bare_terrain(Terrain terrain) {
    return terrain == Terrain::barrier || terrain > Terrain::bridge ? Terrain::grass : terrain;
}

PuzzleCell puzzle_cell(const State& state, PuzzlePiece piece, Tile tile) {
    PuzzleCell cell;
    bool uncovered = false;
    if (const int* villain = std::get_if<int>(&piece)) {
        cell.villain = *villain;
        uncovered = state.contracts.caught[*villain];
    } else {
        cell.artifact = std::get<Artifact>(piece);
        uncovered = state.hero.artifacts.has(*cell.artifact);
    }
    if (uncovered) cell.terrain = bare_terrain(state.world()[{state.scepter.continent, tile}]);
    return cell;
}

Sight sight_of_site(const State& state, const Site& site) {
    Sight sight{.terrain = Terrain::grass, .feature = Feature::chest};
    if (site.kind == SiteKind::artifact) {
        sight.feature = Feature::artifact;
        sight.artifact = site.artifact;
    } else if (site.kind == SiteKind::dwelling) {
        sight.feature = Feature::dwelling;
        sight.dwelling = state.tables().troops[site.troop].home;
    } else if (site.kind == SiteKind::telecave) {
        sight.feature = site.visited ? Feature::telecave : Feature::dwelling;
        sight.dwelling = Home::hill;
    }
    return sight;
}

}  // namespace

Terrain terrain_at(const State& state, Place place) {
    switch (const Terrain drawn = state.world()[place]) {
        case Terrain::chest_site:
        case Terrain::foe_site:
        case Terrain::peasant_site: return Terrain::grass;
        case Terrain::alcove: return state.hero.knows_magic ? Terrain::grass : drawn;
        case Terrain::water:
            return state.lands[place.continent].bridges.contains(place.tile) ? Terrain::bridge
                                                                             : drawn;
        default: return drawn;
    }
}

bool is_known(const State& state, Place place) {
    if (!in_world(place)) return false;
    const Land& land = state.lands[place.continent];
    return land.orb || land.explored.contains(place.tile);
}

bool is_plain_grass(const State& state, Place place) {
    return terrain_at(state, place) == Terrain::grass &&
           state.lands[place.continent].site_at(place.tile) == nullptr;
}

std::optional<Sight> sight_of(const State& state, Place place) {
    if (!is_known(state, place)) return std::nullopt;
    const Land& land = state.lands[place.continent];
    const Site* site = land.site_at(place.tile);
    Sight sight = site != nullptr ? sight_of_site(state, *site) : Sight{terrain_at(state, place)};
    if (sight.terrain == Terrain::barrier) sight.terrain = Terrain::grass;
    sight.foe = land.foe_at(place.tile) != nullptr;
    sight.boat = state.boat == place;
    return sight;
}

void look_around(State& state) {
    const Tile centre = state.hero.place.tile;
    for (int y = centre.y - view_radius; y <= centre.y + view_radius; ++y) {
        for (int x = centre.x - view_radius; x <= centre.x + view_radius; ++x) {
            state.land().explored.insert({x, y});
        }
    }
}

Puzzle puzzle_of(const State& state) {
    const Tile centre = state.scepter.tile;
    Puzzle puzzle;
    for (int row = 0; row < puzzle_size; ++row) {
        for (int column = 0; column < puzzle_size; ++column) {
            const Tile tile{centre.x - puzzle_size / 2 + column, centre.y + puzzle_size / 2 - row};
            puzzle[row][column] = puzzle_cell(state, puzzle_pieces[row][column], tile);
        }
    }
    return puzzle;
}

}  // namespace regalia::bounty::adventure
