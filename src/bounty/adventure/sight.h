#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "bounty/adventure/state.h"

// The map as it is now, and as the player may know it.

namespace regalia::bounty::adventure {

/// The hero sees this far each way.
inline constexpr int view_radius = 2;

/// The ground today: sites are grass, as is a spent alcove, and built bridges stand.
Terrain terrain_at(const State& state, Place place);

/// Whether a tile has been explored, or is shown by its continent's orb.
bool is_known(const State& state, Place place);

/// Grass with no site on it. Foes keep to this, and a flying army lands on it.
bool is_plain_grass(const State& state, Place place);

enum class Feature : std::uint8_t { none, chest, artifact, dwelling, telecave };

constexpr auto names_of(Feature /*unused*/) {
    return name_list("none", "chest", "artifact", "dwelling", "telecave");
}

/// A tile's looks. Charts and orbs look like chests, an unused telecave like a hill dwelling, a
/// friendly foe like any other, and barrier grass like grass.
struct Sight {
    Terrain terrain = Terrain::water;
    Feature feature = Feature::none;
    Artifact artifact{};
    Home dwelling{};
    bool foe = false;
    bool boat = false;
};

/// Empty if the tile is not known.
std::optional<Sight> sight_of(const State& state, Place place);

/// Lifts the fog around the hero.
void look_around(State& state);

inline constexpr int puzzle_size = 5;

struct PuzzleCell {
    std::optional<int> villain;  ///< One of these two covers the cell.
    std::optional<Artifact> artifact;
    std::optional<Terrain> terrain;  ///< Once uncovered. Every map object shows as grass.
};

/// Rows from the north, with the scepter at the centre.
using Puzzle = std::array<std::array<PuzzleCell, puzzle_size>, puzzle_size>;

Puzzle puzzle_of(const State& state);

}  // namespace regalia::bounty::adventure
