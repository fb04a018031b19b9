#include "monarch/formats/stage_file.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "monarch/rules/game.h"
#include "tests/support/faults.h"
#include "tests/support/sample_stages.h"

namespace regalia::monarch {
namespace {

using test::pocket_stage;
using test::repeated;
using test::replaced;
using testing::Each;
using testing::ElementsAre;

State game_on(std::string_view text) {
    return new_game(parse_stage(text, "stage.toml"), {});
}

Hash hash_on(std::string_view text) {
    return Rules::hash(game_on(text));
}

TEST(StageFile, ASmallMapLiesAtTheTopLeftWithRockAroundIt) {
    const auto map = game_on(pocket_stage).board.stored().map;
    EXPECT_EQ(map[5], "^.A..o.xx.#..B.^" + repeated("^", 32));
    EXPECT_THAT(std::vector(map.begin() + 10, map.end()), Each(repeated("^", 48)));
}

TEST(StageFile, ACentreImpliesItsWallsAndGateWhateverIsDrawn) {
    const State state = game_on(replaced(pocket_stage, "^..1...", "^.m1~.."));
    const auto map = state.board.stored().map;
    EXPECT_EQ(map[1].substr(1, 5), ".WWW.");
    EXPECT_EQ(map[2].substr(1, 5), ".W1W.");
    EXPECT_EQ(map[3].substr(1, 5), ".WGW.");
    EXPECT_EQ(state.units.at({2, 2}), nullptr);
}

TEST(StageFile, AMarkerBecomesAMonsterOnPlainLand) {
    const State state = game_on(pocket_stage);
    ASSERT_NE(state.units.at({10, 6}), nullptr);
    EXPECT_EQ(state.units.at({10, 6})->side, Side::monsters);
    EXPECT_EQ((state.board[{10, 6}].terrain), Terrain::plain);
}

TEST(StageFile, TheMapOfAStateIsAStageToo) {
    const auto map = game_on(pocket_stage).board.stored().map;
    std::string text = "name = 'Copy'\nmap = '''\n";
    for (const std::string& row : map) text += row + '\n';
    EXPECT_EQ(game_on(text + "'''").board.stored().map, map);
}

TEST(StageFile, FundsAreFiveThousandUnlessGiven) {
    EXPECT_THAT(parse_stage(pocket_stage, "").funds, Each(5'000));
    EXPECT_THAT(parse_stage(fmt::format("{}funds = [0, 1, 2, 100000]", pocket_stage), "").funds,
                ElementsAre(0, 1, 2, 100'000));
}

TEST(StageFile, UnitsStartAsWrittenAndOnAutoByDefault) {
    const State state = game_on(fmt::format("{}{}", pocket_stage, R"(units = [
        {side = 0, x = 5, y = 4, strength = 1000, order = "standby", facing = "east"},
        {side = 2, x = 6, y = 4, strength = 7}])"));
    const Unit* first = state.units.at({5, 4});
    const Unit* second = state.units.at({6, 4});
    ASSERT_TRUE(first != nullptr && second != nullptr);
    EXPECT_EQ(first->strength, 1'000);
    EXPECT_EQ(first->job.order, Order::standby);
    EXPECT_EQ(first->facing, Direction::east);
    EXPECT_EQ(index_of(second->side), 2);
    EXPECT_EQ(second->job.order, Order::automatic);
}

TEST(StageFile, TilesStartAtAHundredUnlessGiven) {
    const State state = game_on(fmt::format(
        "{}tiles = [{{x = 7, y = 1, value = 0}}, {{x = 2, y = 5, value = 255}}]", pocket_stage));
    EXPECT_EQ((state.board[{7, 1}].value), 0);
    EXPECT_EQ((state.board[{8, 1}].value), 100);
    EXPECT_EQ((state.board[{2, 5}].value), 255);
}

TEST(StageFile, IsTheSameHoweverAnEditorSavesIt) {
    const std::string clean(pocket_stage);
    const auto with_line_ends = [&](std::string_view end) {
        std::string text;
        for (const char symbol : clean) text += symbol == '\n' ? end : std::string_view(&symbol, 1);
        return text;
    };
    const Hash expected = hash_on(clean);
    EXPECT_EQ(hash_on("\xEF\xBB\xBF" + clean), expected);
    for (const char* end : {"\r\n", " \t\n", "  \r\n", "\n    "}) {
        EXPECT_EQ(hash_on(with_line_ends(end)), expected);
    }
    EXPECT_EQ(hash_on(replaced(clean, "= '''\n", "= '''\n\n \n")), expected);
    EXPECT_EQ(hash_on(replaced(clean, "^\n'''", "^\n\n \n'''")), expected);
    EXPECT_EQ(hash_on(replaced(clean, "^\n'''\n", "^'''")), expected);
}

}  // namespace
}  // namespace regalia::monarch
