#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "bounty/adventure/queries.h"
#include "bounty/adventure/reach.h"
#include "bounty/adventure/setup.h"
#include "bounty/formats/world_file.h"

namespace regalia::bounty::adventure {
namespace {

struct FixedPlaces {
    std::string_view castle;
    int continent = 0;
    Tile castle_gate;
    Tile town;
    Tile boat;
    Tile town_gate;
};

constexpr std::array<FixedPlaces, 26> fixed_places{{
    {"Azram", 0, {30, 27}, {29, 12}, {30, 11}, {29, 11}},
    {"Basefit", 1, {47, 6}, {58, 4}, {59, 5}, {57, 4}},
    {"Cancomar", 0, {36, 49}, {38, 50}, {39, 50}, {38, 49}},
    {"Duvock", 1, {30, 18}, {34, 23}, {34, 22}, {35, 23}},
    {"Endryx", 2, {11, 46}, {5, 50}, {4, 49}, {5, 49}},
    {"Faxis", 0, {22, 49}, {17, 44}, {18, 44}, {16, 44}},
    {"Goobare", 2, {41, 36}, {13, 60}, {14, 60}, {12, 60}},
    {"Hyppus", 2, {43, 27}, {9, 39}, {10, 38}, {9, 38}},
    {"Irok", 0, {11, 30}, {14, 27}, {14, 26}, {13, 27}},
    {"Jhan", 1, {41, 34}, {58, 33}, {58, 32}, {57, 33}},
    {"Kookamunga", 0, {57, 58}, {51, 28}, {51, 27}, {51, 29}},
    {"Lorsche", 2, {52, 57}, {57, 57}, {58, 56}, {57, 56}},
    {"Mooseweigh", 1, {25, 39}, {3, 37}, {2, 36}, {3, 36}},
    {"Nilslag", 0, {22, 24}, {17, 21}, {18, 21}, {16, 21}},
    {"Ophiraund", 0, {6, 57}, {41, 58}, {41, 57}, {40, 58}},
    {"Portalis", 0, {58, 23}, {50, 13}, {49, 12}, {50, 14}},
    {"Quinderwitch", 1, {42, 56}, {58, 60}, {59, 60}, {58, 59}},
    {"Rythacon", 0, {54, 6}, {57, 5}, {56, 4}, {56, 5}},
    {"Spockana", 3, {17, 39}, {9, 60}, {10, 60}, {9, 59}},
    {"Tylitch", 2, {9, 18}, {13, 7}, {12, 7}, {13, 8}},
    {"Uzare", 3, {41, 12}, {7, 3}, {8, 3}, {6, 3}},
    {"Vutar", 0, {40, 5}, {12, 3}, {11, 3}, {12, 4}},
    {"Wankelforte", 0, {40, 41}, {46, 35}, {47, 36}, {47, 35}},
    {"Xelox", 2, {45, 6}, {49, 8}, {50, 9}, {50, 8}},
    {"Yeneverre", 1, {19, 19}, {3, 8}, {2, 9}, {3, 9}},
    {"Zyzzarzaz", 3, {46, 43}, {58, 48}, {59, 48}, {58, 47}},
}};

TEST(ShippedWorld, HasEveryTownAndCastleInItsFixedPlace) {
    const World& world = shipped_content()->world;
    for (int id = 0; id < 26; ++id) {
        const FixedPlaces& fixed = fixed_places[id];
        SCOPED_TRACE(fixed.castle);
        EXPECT_EQ(world.castles[id].name, fixed.castle);
        EXPECT_EQ(world.castles[id].place, (Place{fixed.continent, fixed.castle_gate}));
        EXPECT_EQ(world.towns[id].place, (Place{fixed.continent, fixed.town}));
        EXPECT_EQ(world.towns[id].boat, fixed.boat);
        EXPECT_EQ(world.towns[id].gate, fixed.town_gate);
    }
    EXPECT_EQ(world.towns[0x15].name, "Huntersville");
}

TEST(ShippedWorld, HasTheHomeStartAlcoveDwellingAndArrivalsInTheirFixedPlaces) {
    const World& world = shipped_content()->world;
    EXPECT_EQ(world.home, (Tile{11, 7}));
    EXPECT_EQ(world.start, (Tile{11, 5}));
    EXPECT_EQ(world.alcove, (Tile{11, 19}));
    EXPECT_EQ(world.peasants, (Tile{27, 11}));
    const std::array<Tile, 4> arrivals{{{11, 3}, {1, 37}, {14, 62}, {9, 1}}};
    for (int id = 0; id < 4; ++id) EXPECT_EQ(world.continents[id].arrival, arrivals[id]);
}

TEST(ShippedWorld, CanAllBeReachedHoweverItIsSalted) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        const State state = new_game(shipped_content(), {.seed = seed});
        for (int id = 0; id < 4; ++id) {
            TileSet buildings;
            for (const Site& site : state.lands[id].sites) {
                if (site.is_building()) buildings.insert(site.tile);
            }
            EXPECT_TRUE(out_of_reach(state.world(), id, buildings).empty());
        }
    }
}

TEST(ShippedWorld, ListsItsTownsForTownGateAlphabetically) {
    State state = new_game(shipped_content(), {});
    for (Town& town : state.towns) town.visited = true;
    EXPECT_TRUE(std::ranges::is_sorted(town_gate_list(state), {},
                                       [&](int id) { return state.world().towns[id].name; }));
}

}  // namespace

}  // namespace regalia::bounty::adventure
