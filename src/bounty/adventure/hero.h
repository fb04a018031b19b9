#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "bounty/adventure/tables.h"
#include "bounty/army/artifact.h"

namespace regalia::bounty::adventure {

/// For gold, commission and the spell book's size. What would go over is lost.
inline constexpr int max_wealth = 1'000'000'000;
inline constexpr std::int64_t max_followers_killed = std::int64_t{1} << 50;

/// Adds to a figure, but no further than `most`.
constexpr void gain(int& figure, std::int64_t more, int most = max_wealth) {
    figure = static_cast<int>(std::min<std::int64_t>(figure + more, most));
}

enum class Mount : std::uint8_t { foot, boat, air };

constexpr auto names_of(Mount /*unused*/) {
    return name_list("foot", "boat", "air");
}

/// In real time, a step that has begun. The walker's tile changes when it ends.
struct Stride {
    Direction direction{};
    int ticks = 0;  ///< Spent on it so far.

    static void fields(auto& self, auto&& field) {
        field("direction", self.direction);
        field("ticks", self.ticks);
    }
};

struct Hero {
    HeroClass hero_class{};
    int rank = 0;
    Place place;
    Mount mount = Mount::foot;
    std::optional<Stride> stride;
    Army army;  ///< Never empty, and no troop twice. In a battle, as it was at the start.
    int gold = 0;
    int commission = 0;
    int base_leadership = 0;  ///< What leadership returns to at the end of each week.
    int leadership = 0;
    int spell_power = 0;
    int max_spells = 0;
    bool knows_magic = false;
    SpellBook spells;
    Artifacts artifacts;
    bool siege_weapons = false;
    std::int64_t followers_killed = 0;

    static void fields(auto& self, auto&& field) {
        field("hero_class", self.hero_class);
        field("rank", self.rank);
        field("place", self.place);
        field("mount", self.mount);
        field("stride", self.stride);
        field("army", self.army);
        field("gold", self.gold);
        field("commission", self.commission);
        field("base_leadership", self.base_leadership);
        field("leadership", self.leadership);
        field("spell_power", self.spell_power);
        field("max_spells", self.max_spells);
        field("knows_magic", self.knows_magic);
        field("spells", self.spells);
        field("artifacts", self.artifacts);
        field("siege_weapons", self.siege_weapons);
        field("followers_killed", self.followers_killed);
    }
};

/// A gain that outlasts the week.
constexpr void gain_leadership(Hero& hero, int more) {
    gain(hero.base_leadership, more, max_leadership);
    gain(hero.leadership, more, max_leadership);
}

}  // namespace regalia::bounty::adventure
