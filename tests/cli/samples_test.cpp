// Files written by each released version of the format. They must open for ever, so never
// regenerate them: add a folder for each new version.

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "monarch/formats/records.h"
#include "tests/cli/run_cli.h"

namespace regalia::cli {
namespace {

constexpr const char* first_samples = REGALIA_TESTS "/samples/v1/";

nlohmann::json state_in_sample(const std::string& name) {
    const nlohmann::json load{{"op", "load"}, {"path", first_samples + name}};
    const std::string replies = run_cli({"engine"}, load.dump() + "\n{\"op\":\"state\"}\n").out;
    return nlohmann::json::parse(replies.substr(replies.find('\n'))).at("state");
}

TEST(Samples, AMonarchSaveOpens) {
    const nlohmann::json state = state_in_sample("monarch-save.json");
    EXPECT_EQ(state["tick"], 1'200);
    EXPECT_EQ(state["kingdoms"][0]["tax"], 12);
    EXPECT_EQ(state["kingdoms"][0]["ally"], 2);
}

TEST(Samples, ABountySaveOpens) {
    const nlohmann::json state = state_in_sample("bounty-save.json");
    EXPECT_EQ(state["days_left"], 595);
    // A knight's purse, less four pikemen, plus a week's commission, less the wages.
    EXPECT_EQ(state["hero"]["gold"], 7'500 - 4 * 300 + 1'000 - (20 * 5 + 2 * 25 + 4 * 30));
}

TEST(Samples, ABattleSaveOpens) {
    EXPECT_EQ(state_in_sample("battle-save.json")["stacks"][0]["shots"], 12 - 1);
}

TEST(Samples, RecordsOpen) {
    // Won in 1,271 days, with 96% of the land and a bonus of 12.
    EXPECT_EQ(monarch::Records::read(first_samples).carried_into("two_rivers"), 1'729 - 69 + 12);
}

// This also notices a change to how a game plays that has not raised its `rules_version`.
TEST(Samples, ReplaysStillMatchTheirHashes) {
    for (const std::string game : {"monarch", "bounty", "battle"}) {
        const Outcome outcome = run_cli({"replay", first_samples + game + "-replay.json"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
}

}  // namespace
}  // namespace regalia::cli
