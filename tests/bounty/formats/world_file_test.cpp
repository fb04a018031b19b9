#include "bounty/formats/world_file.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bounty/formats/table_files.h"
#include "tests/support/faults.h"
#include "tests/support/sample_world.h"

namespace regalia::bounty::adventure {
namespace {

using test::SampleWorld;
using testing::HasSubstr;

std::string world_fault(const std::string& text) {
    return test::error_of([&] { parse_world(text, "w.toml", shipped_tables()); });
}

std::string world_fault(const SampleWorld& world) {
    return world_fault(world.text());
}

std::string world_fault_with(std::string_view old, std::string_view with) {
    return world_fault(test::replaced(SampleWorld().text(), old, with));
}

std::string map_fault(int continent, int y, std::string_view cause) {
    return fmt::format("w.toml:{}: continents[{}].map: {}", SampleWorld::line_of(continent, y),
                       continent, cause);
}

/// A pond at (20..24, 30..34) with one tile of land in the middle.
SampleWorld with_island(int continent, char middle) {
    SampleWorld world;
    for (int y = 30; y <= 34; ++y) world.draw(continent, 20, y, "~~~~~");
    return world.draw(continent, 22, 32, {&middle, 1});
}

TEST(WorldFile, PutsTheFirstRowInTheNorth) {
    const World world =
        parse_world(SampleWorld().draw(1, 0, 63, "f").text(), "w", shipped_tables());
    EXPECT_EQ(world.continents[1].ground.stored()[0][0], 'f');
    EXPECT_EQ((world[{1, {0, 63}}]), Terrain::forest);
    EXPECT_EQ((world[{1, {0, 0}}]), Terrain::water);
    EXPECT_EQ(world.sign_at({2, {30, 20}})->text, "Sign 2");
}

TEST(WorldFile, NamesTheLineOfAFaultyRow) {
    EXPECT_EQ(world_fault(SampleWorld().draw(2, 7, 33, "x")),
              map_fault(2, 33, "the letter at (7, 33) is not one of .,~f^d=$msTCHWAP"));
    EXPECT_EQ(world_fault(SampleWorld().draw(0, 63, 5, "..")),
              map_fault(0, 5, "a row must have 64 letters, not 65"));
    EXPECT_THAT(world_fault_with("'''\n....", "'''\n.\n...."),
                HasSubstr("must have 64 rows, not 65"));
}

TEST(WorldFile, RefusesUnknownKeysBadNumbersAndShortLists) {
    EXPECT_THAT(world_fault_with("king =", "queen ="),
                HasSubstr("w.toml:2: unknown key \"queen\""));
    EXPECT_EQ(world_fault_with("[30, 8]", "[64, 8]"),
              "w.toml:4: start[0]: must be from 0 to 63, not 64");
    EXPECT_EQ(world_fault_with("[30, 8]", "[30]"), "w.toml:4: start: must have 2 entries, not 1");
    EXPECT_EQ(world_fault_with("\"Mow\"", "\"\""),
              "w.toml:2: king: the name must have from 1 to 40 bytes");
    EXPECT_THAT(world_fault_with("Sign 1", std::string(201, 'a')),
                HasSubstr("continents[1].signs[0]: the text must have from 1 to 200 bytes"));
}

TEST(WorldFile, TheMapAndTheListsMustAgree) {
    EXPECT_EQ(world_fault(SampleWorld().draw(0, 2, 2, ".")),
              R"(w.toml:7: towns[0]: the town at (2, 2) must be "T" on the map, not ".")");
    EXPECT_THAT(world_fault(SampleWorld().draw(0, 2, 1, "f")),
                HasSubstr("the boat's tile at (2, 1)"));
    EXPECT_THAT(world_fault(SampleWorld().draw(0, 2, 3, "$")),
                HasSubstr("the Town Gate tile at (2, 3)"));
    EXPECT_THAT(world_fault(SampleWorld().draw(0, 4, 61, ".")),
                HasSubstr("castles[0]: the wall at (4, 61)"));
    EXPECT_THAT(world_fault(SampleWorld().draw(0, 30, 9, "~")),
                HasSubstr("home: the tile before the gate"));
    EXPECT_THAT(world_fault(SampleWorld().draw(3, 3, 0, ".")), HasSubstr("the arrival at (3, 0)"));
    EXPECT_THAT(world_fault_with("at = [6, 2]", "at = [2, 2]"), HasSubstr("is listed twice"));
    EXPECT_EQ(world_fault(SampleWorld().draw(3, 9, 33, "s")),
              map_fault(3, 33, R"(nothing listed accounts for the "s" at (9, 33))"));
}

TEST(WorldFile, NeedsEnoughSitesAndCastlesToSalt) {
    EXPECT_THAT(world_fault(SampleWorld().draw(1, 2, 50, ".......")),
                HasSubstr("continents[1]: must have from 21 to 200 chest sites, not 20"));

    SampleWorld corridor;
    corridor.draw(0, 0, 49, std::string(50, '^'))
        .draw(0, 0, 50, "^^")
        .draw(0, 0, 51, std::string(50, '^'));
    EXPECT_THAT(world_fault(corridor), HasSubstr("chest sites where a dwelling would bar no way"));

    Tables tables = shipped_tables();
    tables.villains[0].continent = 3;
    EXPECT_THAT(test::error_of([&] { parse_world(SampleWorld().text(), "w", tables); }),
                HasSubstr("continents[3]: must have from 4 to 26 castles for its villains, not 3"));
}

TEST(WorldFile, RefusesGrassAndSitesThatCannotBeReached) {
    for (const char middle : {'.', ',', '$', 'm'}) {
        EXPECT_EQ(
            world_fault(with_island(1, middle)),
            map_fault(1, 32,
                      fmt::format(
                          "the \"{}\" at (22, 32) cannot be reached on foot or by boat (1 in all)",
                          middle)));
    }
    EXPECT_EQ(world_fault(with_island(1, 'd')), test::no_error);
}

TEST(WorldFile, ReachesByBridgeAndByADiagonalChannel) {
    EXPECT_EQ(world_fault(with_island(1, '.').draw(1, 20, 32, "==")), test::no_error);
    SampleWorld channel = with_island(1, '.');
    for (int y = 2; y < 30; ++y) channel.draw(1, y == 29 ? 24 : 23, y, "~");
    EXPECT_EQ(world_fault(channel), test::no_error);
}

TEST(WorldFile, CountsAHiredBoatOnlyIfTheHeroCanWalkToIt) {
    // Town 1's boat lies in a corner of the pond, which mountains then shut off from the shore.
    SampleWorld world = with_island(1, '.');
    const auto fault = [&] {
        return world_fault(test::replaced(world.text(), "boat = [4, 1]", "boat = [20, 30]"));
    };
    EXPECT_EQ(fault(), test::no_error);
    world.draw(1, 19, 29, "^^^").draw(1, 19, 30, "^").draw(1, 19, 31, "^");
    EXPECT_THAT(fault(), HasSubstr("the \".\" at (22, 32) cannot be reached"));
}

TEST(WorldFile, RefusesATownGateThatLandsWhereThereIsNoWayOut) {
    EXPECT_THAT(
        world_fault(test::replaced(with_island(1, 'd').text(), "gate = [4, 3]", "gate = [22, 32]")),
        HasSubstr("the \"d\" at (22, 32) cannot be reached"));
}

TEST(WorldFile, RefusesThePeasantsDwellingIfOnlyTheCastleSellsThem) {
    Tables tables = shipped_tables();
    tables.troops.rows[index_of(Troop::peasants)].home = Home::castle;
    EXPECT_THAT(test::error_of([&] { parse_world(SampleWorld().text(), "w", tables); }),
                HasSubstr("w:6: peasants: a castle's troop cannot have a dwelling"));
}

TEST(WorldFile, RefusesAGateWalledOffAndAStartWithNoWayOut) {
    EXPECT_THAT(world_fault(SampleWorld().draw(2, 2, 59, "^d^").draw(2, 2, 58, "^^^")),
                HasSubstr("the \"C\" at (3, 60) cannot be reached"));
    // The sea brings a boat to this start, but a hero who begins there can hire none.
    SampleWorld marooned;
    marooned.draw(0, 55, 2, "~.~").draw(0, 55, 3, "~~~");
    EXPECT_EQ(world_fault(marooned), test::no_error);
    EXPECT_THAT(world_fault(test::replaced(marooned.text(), "[30, 8]", "[56, 2]")),
                HasSubstr("cannot be reached"));
}

}  // namespace

}  // namespace regalia::bounty::adventure
