#include "bounty/formats/table_files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "tests/support/faults.h"
#include "tests/support/temporary_folder.h"

namespace regalia::bounty::adventure {
namespace {

using testing::HasSubstr;

/// What is said of the shipped tables after one change to one file, from that file's name on.
std::string table_fault(const std::string& file, std::string_view old, std::string_view with) {
    const test::TemporaryFolder folder;
    std::filesystem::copy(data_folder() / "bounty", folder.path());
    folder.write(file, test::replaced(folder.read(file), old, with));
    return test::replaced(test::error_of([&] { read_tables(folder.path()); }), folder / "", "");
}

TEST(TableFiles, NameTheFileLineAndCause) {
    EXPECT_EQ(table_fault("classes.toml", "gold = 7500", "gold = -1"),
              "classes.toml:5: knight.gold: must be from 0 to 1000000, not -1");
    EXPECT_THAT(table_fault("realm.toml", "boat =", "ship ="),
                HasSubstr("realm.toml:20: prices: unknown key \"ship\""));
    EXPECT_THAT(table_fault("foes.toml", "wolves", "wolfs"),
                HasSubstr("foes.toml:11: families[0][1].troop"));
    EXPECT_THAT(table_fault("treasure.toml", "max_spells = 1\n", ""),
                HasSubstr("treasure.toml:5: continents[0]: \"max_spells\" is missing"));
}

TEST(TableFiles, NameTheEntryThatDisagreesWithTheRest) {
    EXPECT_EQ(table_fault("foes.toml", "[20, 70", "[71, 70"),
              "foes.toml:5: limits[1]: must rise from 1 or more");
    EXPECT_EQ(table_fault("foes.toml", "\"gnomes\"", "\"wolves\""),
              "foes.toml:18: families[1][1]: the families list a troop twice");
    EXPECT_EQ(table_fault("classes.toml", "leadership = 200", "leadership = 99"),
              "classes.toml:19: knight.ranks[1]: \"leadership\" is below that of the rank before");
    EXPECT_EQ(table_fault("villains.toml", "continent = 0", "continent = 4"),
              "villains.toml:7: villains[0].continent: must be from 0 to 3");
}

TEST(TableFiles, RefuseRowsThatTheRulesCouldNotWorkWith) {
    const std::vector<std::array<std::string, 4>> cases{
        {"classes.toml", "\"archers\", count", "\"militia\", count", "two stacks of one troop"},
        {"classes.toml", "count = 20", "count = 0", "a count of 1 or more"},
        {"classes.toml", "leadership = 200", "leadership = 99", "below that of the rank before"},
        {"classes.toml", "villains = 14", "villains = 18", "more villains than there are"},
        {"classes.toml", "instant_factor = 3", "instant_factor = 0", "1 or more"},
        {"classes.toml", "\"Knight\"", "\"\"", "from 1 to 400 bytes"},
        {"villains.toml", "continent = 0", "continent = 4", "from 0 to 3"},
        {"villains.toml", "army = [", "army = [{troop = \"orcs\", count = 1},",
         "at most 5 entries"},
        {"classes.toml", "spell_power = 15", "spell_power = 10001", "at most 10000"},
        {"realm.toml", "\"archers\"", "\"militia\"", "a troop twice"},
        {"realm.toml", "days = 900", "days = 901", "whole weeks"},
        {"realm.toml", "rank = 2", "rank = 4", "from 0 to 3"},
        {"foes.toml", "[60, 90", "[91, 90", "must rise"},
        {"foes.toml", "wolves", "peasants", "a troop twice"},
        {"foes.toml", "[10, 20, 50, 100]", "[0, 20, 50, 100]", "1 or more"},
        {"treasure.toml", "extra = 5 ", "extra = 0 ", "1 or more"},
        {"dwellings.toml", "[\"peasants\"", "[\"militia\"", "cannot have a dwelling"},
        {"dwellings.toml", "first = \"peasants\"", "first = \"knights\"", "no troop from first"}};
    for (const auto& [file, old, with, cause] : cases) {
        EXPECT_THAT(table_fault(file, old, with),
                    testing::AllOf(testing::StartsWith(file + ':'), HasSubstr(cause)));
    }
}

TEST(TableFiles, TheVillainsHaveTheirContinentsRewardsAndArmies) {
    using Row = std::array<int, 17>;
    const Row continents{0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3};
    const Row thousands{5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50};
    const std::array<Row, 5> troops{
        {{0, 11, 1, 3, 2, 1, 2, 9, 7, 4, 4, 22, 6, 8, 23, 23, 24},
         {3, 2, 1, 7, 2, 13, 8, 20, 15, 5, 5, 24, 16, 10, 21, 24, 24},
         {2, 2, 4, 8, 8, 14, 10, 19, 17, 13, 13, 15, 22, 18, 20, 18, 24},
         {0, 0, 5, 17, 9, 20, 18, 10, 22, 21, 21, 7, 11, 14, 6, 14, 23},
         {0, 0, 15, 12, 16, 20, 14, 1, 3, 23, 23, 6, 0, 24, 0, 20, 21}}};
    const std::array<Row, 5> counts{
        {{50, 10, 70, 30, 50, 250, 100, 30, 150, 500, 600, 30, 300, 35, 30, 50, 100},
         {20, 30, 50, 20, 50, 10, 20, 30, 20, 100, 200, 5, 40, 100, 50, 10, 25},
         {25, 20, 20, 10, 10, 10, 20, 10, 10, 30, 50, 30, 20, 80, 100, 200, 25},
         {30, 60, 20, 2, 10, 4, 15, 30, 5, 10, 25, 200, 100, 60, 500, 250, 100},
         {25, 40, 4, 6, 5, 4, 15, 300, 80, 6, 10, 200, 700, 5, 5000, 60, 100}}};
    for (int id = 0; id < 17; ++id) {
        const Villain& villain = shipped_tables().villains[id];
        EXPECT_EQ(villain.continent, continents[id]);
        EXPECT_EQ(villain.reward, thousands[id] * 1000);
        ASSERT_EQ(villain.army.size(), 5);
        for (int slot = 0; slot < 5; ++slot) {
            EXPECT_EQ(villain.army[slot],
                      (Stack{static_cast<Troop>(troops[slot][id]), counts[slot][id]}))
                << id;
        }
    }
}

}  // namespace

}  // namespace regalia::bounty::adventure
