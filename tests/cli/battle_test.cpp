#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/json_reader.h"
#include "tests/cli/run_cli.h"
#include "tests/support/faults.h"
#include "tests/support/temporary_folder.h"

namespace regalia::cli {
namespace {

const Json battle_start = parse_json(R"({"op":"new","game":"battle","seed":3,"obstacles":[[2,2]],
    "hero":{"army":[{"troop":"zombies","count":33,"x":3,"y":0},{"troop":"elves","count":4}],
            "leadership":500,"spell_power":2,"spells":{"teleport":1},"artifacts":["shield"]},
    "enemy":[{"troop":"pikemen","count":5,"x":4,"y":0}]})");
const Json battle_state{{"op", "state"}};

Json battle_order(std::string_view command) {
    return {{"op", "command"}, {"command", parse_json(command)}};
}

std::vector<Json> battle_replies(const std::vector<Json>& requests) {
    std::string input;
    for (const Json& request : requests) input += json_text(request) + '\n';
    std::istringstream lines(run_cli({"engine"}, input).out);
    std::vector<Json> replies;
    for (std::string line; std::getline(lines, line);) replies.push_back(parse_json(line));
    return replies;
}

TEST(BattleEngine, PlaysAnOrderAndShowsTheState) {
    const auto replies = battle_replies(
        {battle_start, battle_order(R"({"type":"attack","x":4,"y":0})"), battle_state});
    EXPECT_EQ(replies[1]["events"][0]["damage"], 26);
    const Json& state = replies[2]["state"];
    EXPECT_EQ(state["spoils"], 750);
    EXPECT_EQ(state["outcome"], nullptr);
    EXPECT_EQ(state["acting"]["slot"], 1);
    EXPECT_EQ(state["stacks"][1]["shots"], 24);
    EXPECT_EQ(state["stacks"][2]["side"], "enemy");
    EXPECT_EQ(state["stacks"][2]["count"], 3);
    EXPECT_EQ(state["stacks"][2]["injury"], 6);
}

TEST(BattleEngine, AcceptsEveryCommandThatItLists) {
    const Json commands = battle_replies({battle_start, {{"op", "legal"}}})[1]["commands"];
    // 4 steps, a blow, 3 stacks to teleport to 26 cells, and wait, pass, auto and give_up.
    EXPECT_EQ(commands.size(), 4 + 1 + 3 * 26 + 4);
    for (const Json& command : commands) {
        EXPECT_EQ(battle_replies({battle_start, battle_order(command.dump())})[1]["ok"], true);
    }
}

TEST(BattleEngine, RefusesWithoutChangingAnything) {
    Json crowded = battle_start;
    crowded["enemy"][0]["x"] = 3;
    for (const Json& request : {Json{{"op", "step"}, {"ticks", 1}}, crowded,
                                battle_order(R"({"type":"walk","x":6,"y":0})"),
                                battle_order(R"({"type":"fly","x":1,"y":1})"),
                                battle_order(R"({"type":"pass","x":1})")}) {
        const auto replies = battle_replies({battle_start, battle_state, request, battle_state});
        EXPECT_EQ(replies[2]["ok"], false) << request;
        EXPECT_EQ(replies[1], replies[3]);
    }
}

TEST(BattleEngine, SavesAndReplaysGiveTheSameBattle) {
    const test::TemporaryFolder folder;
    const Json automatic = battle_order(R"({"type":"auto"})");
    const auto file = [&](const char* op, const char* name) {
        return Json{{"op", op}, {"path", folder / name}};
    };
    const auto replies = battle_replies({battle_start, automatic, file("save", "save"), automatic,
                                         battle_state, file("save_replay", "replay"),
                                         file("load", "save"), automatic, battle_state});
    EXPECT_EQ(replies[4], replies[8]);
    const std::string hash = replies[4]["hash"];
    EXPECT_THAT(run_cli({"replay", folder / "replay"}).out, testing::HasSubstr(hash));
    EXPECT_THAT(run_cli({"check", folder / "save"}).out, testing::HasSubstr("sound battle save"));

    folder.write("astray", test::replaced(folder.read("replay"), "\"auto\"", "\"wait\""));
    EXPECT_THAT(run_cli({"replay", folder / "astray"}).err, testing::HasSubstr("differs"));
    folder.write("ticking", test::replaced(folder.read("replay"), "\"tick\":0", "\"tick\":1"));
    EXPECT_THAT(run_cli({"replay", folder / "ticking"}).err, testing::HasSubstr("no clock"));
}

TEST(SimulateBattle, IsTheSameOnAnyNumberOfThreads) {
    const auto simulate = [](const char* threads) {
        return run_cli({"simulate", "battle", "--hero", "dragons:5", "--enemy", "peasants:1",
                        "--siege", "--games", "5000", "--threads", threads, "--json"})
            .out;
    };
    const Json summary = parse_json(simulate("1"));
    EXPECT_EQ(summary["wins"], 5000);
    EXPECT_EQ(summary["steps"], 10'000);  // A flight and a blow.
    EXPECT_EQ(simulate("3"), simulate("1"));
}

TEST(SimulateBattle, NamesTheFaultyOption) {
    const Outcome outcome = run_cli({"simulate", "battle", "--hero", "orcs:1", "--enemy", "orcs"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::StartsWith("--enemy: "));
}

}  // namespace
}  // namespace regalia::cli
