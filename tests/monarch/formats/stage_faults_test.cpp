#include <fmt/core.h>
#include <gmock/gmock.h>

#include "monarch/formats/stage_file.h"
#include "tests/support/faults.h"
#include "tests/support/sample_stages.h"

namespace regalia::monarch {
namespace {

using test::no_error;
using test::pocket_stage;
using test::repeated;
using test::replaced;
using testing::HasSubstr;

std::string stage_fault(std::string_view text) {
    return test::error_of([&] { parse_stage(text, "s.toml"); });
}

std::string fault_changing(std::string_view old, std::string_view with) {
    return stage_fault(replaced(pocket_stage, old, with));
}

/// What is added begins on line 15.
std::string fault_adding(std::string_view text) {
    return stage_fault(fmt::format("{}{}", pocket_stage, text));
}

auto says(std::string_view place, const std::string& cause) {
    return testing::AllOf(testing::StartsWith(fmt::format("s.toml:{}: ", place)), HasSubstr(cause));
}

TEST(StageFaults, NotToml) {
    EXPECT_THAT(fault_adding("funds = = 1"), says("15", "not valid TOML"));
    EXPECT_THAT(fault_changing("Pocket", "P\xF6kel"), says("1", "utf-8"));
}

TEST(StageFaults, MissingAndUnknownKeys) {
    EXPECT_THAT(stage_fault(""), says("1", R"("name" is missing)"));
    EXPECT_THAT(stage_fault("name = 'x'"), says("1", R"("map" is missing)"));
    EXPECT_THAT(fault_adding("fund = 1"), says("15", R"(unknown key "fund")"));
    EXPECT_THAT(fault_adding("[[tiles]]\nx = 1\nz = 1"), says("17: tiles[0]", R"(key "z")"));
    EXPECT_THAT(fault_adding("[[units]]\nside = 1"), says("15: units[0]", R"("x" is missing)"));
    EXPECT_THAT(fault_adding("[units]\nside = 1"), says("15: units", "write [[units]]"));
}

TEST(StageFaults, NameAndBriefing) {
    EXPECT_THAT(fault_changing("\"Pocket\"", "7"), says("1: name", "must be a string"));
    EXPECT_THAT(fault_changing("Pocket", " "), says("1: name", "blank"));
    EXPECT_THAT(fault_changing("Pocket", "a\\nb"), says("1: name", "one line"));
    EXPECT_EQ(fault_changing("Pocket", repeated("é", 40)), no_error);
    EXPECT_THAT(fault_changing("Pocket", repeated("x", 81)), says("1: name", "80 bytes"));
    EXPECT_THAT(fault_adding("briefing = '" + repeated("x", 401) + "'"),
                says("15: briefing", "400 bytes"));
}

TEST(StageFaults, Funds) {
    EXPECT_THAT(fault_adding("funds = 5"), says("15: funds", "list"));
    EXPECT_THAT(fault_adding("funds = [1, 2, 3]"), says("15: funds", "four"));
    EXPECT_THAT(fault_adding("funds = [1, -2, 3, 4]"), says("15: funds[1]", "not -2"));
    EXPECT_THAT(fault_adding("funds = [1, 2, 3, 100001]"), says("15: funds[3]", "0 to 100000"));
    EXPECT_THAT(fault_adding("funds = [1.5, 2, 3, 4]"), says("15: funds[0]", "whole number"));
}

TEST(StageFaults, SymbolsOutsideTheLegend) {
    EXPECT_THAT(fault_changing("#", "?"), says("8: map", "'?' at (10, 5)"));
    EXPECT_THAT(fault_changing("#", "E"), says("8: map", "'E' at (10, 5)"));
    EXPECT_THAT(fault_changing("#", "5"), says("8: map", "'5' at (10, 5)"));
    EXPECT_THAT(fault_changing("#", "é"), says("8: map", "(10, 5) is not in the legend"));
}

TEST(StageFaults, TheLineIsRightAfterBlankLines) {
    const std::string spaced = replaced(pocket_stage, "'''\n", "'''\r\n\r\n\r\n");
    EXPECT_THAT(stage_fault(replaced(spaced, "#", "?")), says("10: map", "(10, 5)"));
}

TEST(StageFaults, TheShapeOfTheMap) {
    EXPECT_THAT(stage_fault("name = 'x'\nmap = ''"), says("2: map", "no rows"));
    EXPECT_THAT(fault_changing("#", ""), says("8: map", "row 5 has 15 tiles"));
    EXPECT_THAT(fault_changing("^^", "^^^"), says("3: map", "row 0 has 17 tiles"));
    EXPECT_THAT(fault_changing("^.A", "\n^.A"), says("8: map", "row 5 has 0 tiles"));
    EXPECT_THAT(fault_changing("#", repeated(".", 34)), says("8: map", "the most is 48"));
    EXPECT_THAT(fault_changing("^.A", repeated("^..............^\n", 38) + "^.A"),
                says("51: map", "49 rows"));
}

TEST(StageFaults, Castles) {
    EXPECT_THAT(fault_changing("3", "."), says("2: map", "no castle '3'"));
    EXPECT_THAT(fault_changing("#", "1"),
                says("8: map", "'1' at (10, 5) is that kingdom's second"));
    EXPECT_THAT(fault_changing("^..1", "1..."), says("5: map", "(0, 2) has no room"));
    EXPECT_THAT(fault_changing("1...~~...2", "1.2.~~...."), says("5: map", "(5, 2) overlaps"));
}

TEST(StageFaults, Units) {
    const auto fault_with = [](std::string_view old, std::string_view with) {
        return fault_adding(replaced("[[units]]\nside = 0\nx = 6\ny = 2\nstrength = 9", old, with));
    };
    EXPECT_THAT(fault_with("0", "5"), says("16: units[0].side", "0 to 4"));
    EXPECT_THAT(fault_with("6", "16"), says("17: units[0].x", "0 to 15"));
    EXPECT_THAT(fault_with("9", "0"), says("19: units[0].strength", "1 to 100000"));
    EXPECT_THAT(fault_with("6", "7"), says("15: units[0]", "stand on the tile at (7, 2)"));
    EXPECT_THAT(fault_with("6", "3"), says("15: units[0]", "already starts at (3, 2)"));
    EXPECT_THAT(fault_with("9", "9\norder = 'clear'"), says("20: units[0].order", "standby"));
    EXPECT_THAT(fault_with("9", "9\nfacing = 'up'"), says("20: units[0].facing", "north"));
}

TEST(StageFaults, MoreUnitsThanSlots) {
    // Four leaders, four first units and a monster leave 55 of the 64 slots.
    std::string text =
        replaced(pocket_stage, "^\n'''", "^\n" + repeated("^..............^\n", 4) + "'''");
    for (int unit = 0; unit < 56; ++unit) {
        text += fmt::format("[[units]]\nside = 0\nx = {}\ny = {}\nstrength = 1\n", 1 + unit % 14,
                            11 + unit / 14);
    }
    EXPECT_THAT(stage_fault(text), HasSubstr("units[55]: is one too many"));
}

TEST(StageFaults, Tiles) {
    EXPECT_THAT(fault_adding("tiles = [{x = 1, y = 1, value = 256}]"),
                says("15: tiles[0].value", "0 to 255"));
    EXPECT_THAT(fault_adding("tiles = [{x = 1, y = 11, value = 1}]"),
                says("15: tiles[0].y", "0 to 10"));
    EXPECT_THAT(fault_adding("tiles = [{x = 1, y = 1, value = 1},\n{x = 1, y = 1, value = 2}]"),
                says("16: tiles[1]", "(1, 1) already has a value"));
}

TEST(StageFaults, TooLargeOrTooDeep) {
    EXPECT_EQ(fault_adding(repeated("#\n", 131'072)), "s.toml: is over the limit of 262144 bytes");
    const std::string level = '{' + repeated("a.", 8'000) + "a = [\n";
    EXPECT_THAT(stage_fault("x = [\n" + repeated(level, 15) + repeated("]}", 15) + ']'),
                says("3", "limit of 10000 lone dots"));
}

}  // namespace
}  // namespace regalia::monarch
