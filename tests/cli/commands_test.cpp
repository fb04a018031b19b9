#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "core/json_reader.h"
#include "monarch/formats/stage_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/faults.h"
#include "tests/support/sample_stages.h"
#include "tests/support/temporary_folder.h"

namespace regalia::cli {
namespace {

using testing::HasSubstr;

/// What a command that must succeed prints.
std::string output_of(const std::vector<std::string>& arguments) {
    const Outcome outcome = run_cli(arguments);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
}

/// What a command that must fail says.
std::string complaint_of(const std::vector<std::string>& arguments) {
    const Outcome outcome = run_cli(arguments);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
}

class Commands : public testing::Test {
protected:
    std::vector<std::string> simulate(std::vector<std::string> options) const {
        options.insert(options.begin(), {"simulate", "monarch", "--stage", stage});
        return options;
    }

    Json summary(std::vector<std::string> options) const {
        options.emplace_back("--json");
        return parse_json(output_of(simulate(options)));
    }

    /// Writes the files "save" and "replay" at tick 30, and returns the state's hash.
    std::string record() const {
        const Outcome outcome =
            run_cli({"engine"}, fmt::format(
                                    R"({{"op":"new","game":"monarch","stage":"{}"}}
               {{"op":"step","ticks":30}}
               {{"op":"save","path":"{}"}}
               {{"op":"save_replay","path":"{}"}}
               {{"op":"state"}})",
                                    stage, folder / "save", folder / "replay"));
        const std::size_t last = outcome.out.rfind('\n', outcome.out.size() - 2);
        return parse_json(outcome.out.substr(last)).at("hash");
    }

    test::TemporaryFolder folder;
    std::string stage = folder.write("stage.toml", test::pocket_stage);
};

TEST_F(Commands, HelpNamesEachCommand) {
    const std::string help = output_of({"--help"});
    for (const char* name : {"engine", "simulate", "stages", "check", "replay"}) {
        EXPECT_THAT(help, HasSubstr(name));
    }
}

TEST_F(Commands, AMistakeInTheArgumentsIsNamed) {
    EXPECT_THAT(complaint_of({}), HasSubstr("--help"));
    EXPECT_THAT(complaint_of({"simulat"}), HasSubstr("simulat"));
    EXPECT_THAT(complaint_of({"simulate", "chess"}), HasSubstr("chess"));
    EXPECT_THAT(complaint_of({"simulate", "monarch"}), HasSubstr("--stage"));
    EXPECT_THAT(complaint_of({"stages", "all"}), HasSubstr("all"));
    EXPECT_THAT(complaint_of({"check"}), HasSubstr("file"));
    EXPECT_THAT(complaint_of(simulate({"--gmes", "2"})), HasSubstr("--gmes"));
    EXPECT_THAT(complaint_of(simulate({"--bot", "clever"})), HasSubstr("classic"));
}

TEST_F(Commands, OutputThatCannotBeWrittenIsAFailure) {
    std::istringstream in;
    std::ostream broken(nullptr);
    std::ostringstream err;
    EXPECT_EQ(run({"stages"}, in, broken, err), 1);
    EXPECT_THAT(err.str(), HasSubstr("could not be written"));
}

TEST_F(Commands, StagesAreListedOneALineAndEachIsSound) {
    const std::vector<std::string> stages = monarch::shipped_stages();
    ASSERT_FALSE(stages.empty());
    EXPECT_EQ(output_of({"stages"}), fmt::format("{}\n", fmt::join(stages, "\n")));
    for (const std::string& name : stages) {
        EXPECT_THAT(output_of({"check", name}), HasSubstr("a sound stage"));
    }
}

TEST_F(Commands, SimulatePrintsOneObjectOrASummary) {
    folder.write("stage.toml", test::walled_stage);
    Json result = summary({});
    EXPECT_THAT(result.at("hash").get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
    result.erase("hash");
    EXPECT_EQ(result, parse_json(R"({"games":1,"wins":0,"steps":6000,"days":0})"));
    EXPECT_THAT(output_of(simulate({})), HasSubstr("Won 0 of 1 in 6000 ticks"));
}

TEST_F(Commands, SimulateCountsWinsAndTheirDays) {
    folder.write("stage.toml", test::walkover_stage);
    const Json result = summary({"--games", "2"});
    EXPECT_EQ(result.at("wins"), 2);
    EXPECT_NEAR(result.at("days").get<double>(), result.at("steps").get<double>() / 2 / 2, 0.5);
}

TEST_F(Commands, SimulateDefaultsToOneClassicGameWithSeedOne) {
    const Json usual = summary({});
    EXPECT_EQ(summary({"--seed", "1", "--games", "1", "--bot", "classic"}), usual);
    EXPECT_NE(summary({"--seed", "2"}).at("hash"), usual.at("hash"));
    EXPECT_NE(summary({"--bot", "idle"}).at("hash"), usual.at("hash"));
}

TEST_F(Commands, SimulateIsTheSameOnAnyNumberOfThreads) {
    EXPECT_EQ(summary({"--games", "4", "--threads", "3"}),
              summary({"--games", "4", "--threads", "1"}));
}

TEST_F(Commands, SimulateGivesGameISeedSPlusI) {
    const int first = summary({"--seed", "8"}).at("steps");
    const int second = summary({"--seed", "9"}).at("steps");
    EXPECT_EQ(summary({"--seed", "8", "--games", "2"}).at("steps"), first + second);
}

TEST_F(Commands, NumbersAreDecimal) {
    folder.write("stage.toml", test::hopeless_stage);
    EXPECT_EQ(summary({"--games", "010", "--threads", "08"}).at("games"), 10);
}

TEST_F(Commands, NumbersOutOfRangeAreRefused) {
    for (const std::string option : {"--seed", "--games", "--threads"}) {
        for (const char* number : {"-1", "1.5", "two", "0x10", "18446744073709551616"}) {
            EXPECT_THAT(complaint_of(simulate({option, number})), HasSubstr(option + ": must be"));
        }
    }
    EXPECT_THAT(complaint_of(simulate({"--games", "0"})), HasSubstr("1 to 1000000000"));
    EXPECT_THAT(complaint_of(simulate({"--threads", "257"})), HasSubstr("1 to 256"));
}

TEST_F(Commands, AnUnknownStageIsAnsweredWithTheShippedOnes) {
    EXPECT_THAT(complaint_of({"simulate", "monarch", "--stage", "atlantis"}),
                testing::AllOf(HasSubstr("atlantis"), HasSubstr(monarch::shipped_stages().at(0))));
}

TEST_F(Commands, CheckTellsStagesSavesAndReplaysApart) {
    record();
    EXPECT_THAT(output_of({"check", stage}), HasSubstr("a sound stage"));
    EXPECT_THAT(output_of({"check", folder / "save"}), HasSubstr("a sound monarch save"));
    EXPECT_THAT(output_of({"check", folder / "replay"}), HasSubstr("a sound monarch replay"));
}

TEST_F(Commands, CheckSaysWhereAndWhy) {
    record();
    folder.write("stage.toml", test::replaced(test::pocket_stage, "#", "?"));
    folder.write("save", test::replaced(folder.read("save"), R"("tick":30)", R"("tick":true)"));
    EXPECT_THAT(complaint_of({"check", stage}), HasSubstr(stage + ":8: map: '?'"));
    EXPECT_THAT(complaint_of({"check", folder / "save"}), HasSubstr("save: body.state.tick: "));
    EXPECT_THAT(complaint_of({"check", folder / "none"}), HasSubstr("none: cannot be read"));
}

TEST_F(Commands, ReplayEndsOnTheEnginesHash) {
    const std::string hash = record();
    EXPECT_THAT(output_of({"replay", folder / "replay"}), HasSubstr(hash));
}

TEST_F(Commands, ReplayAndCheckFailOnAChangedHash) {
    const std::string hash = record();
    folder.write("replay", test::replaced(folder.read("replay"), hash, "0000000000000000"));
    EXPECT_THAT(complaint_of({"replay", folder / "replay"}), HasSubstr("at tick 30"));
    EXPECT_THAT(complaint_of({"check", folder / "replay"}), HasSubstr("at tick 30"));
    EXPECT_THAT(complaint_of({"replay", folder / "save"}), HasSubstr("not a replay"));
}

}  // namespace
}  // namespace regalia::cli
