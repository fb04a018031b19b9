#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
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

constexpr const char* ask_state = R"({"op":"state"})";

std::string step(int ticks) {
    return fmt::format(R"({{"op":"step","ticks":{}}})", ticks);
}

std::string command(std::string_view keys) {
    return fmt::format(R"({{"op":"command","command":{{{}}}}})", keys);
}

std::string on_file(std::string_view op, std::string_view path) {
    return fmt::format(R"({{"op":"{}","path":"{}"}})", op, path);
}

/// The last line has no line break, which must make no difference.
std::vector<Json> replies_to(const std::vector<std::string>& requests) {
    const Outcome outcome = run_cli({"engine"}, fmt::to_string(fmt::join(requests, "\n")));
    EXPECT_EQ(outcome.status, 0);
    std::istringstream lines(outcome.out);
    std::vector<Json> replies;
    for (std::string line; std::getline(lines, line);) replies.push_back(parse_json(line));
    EXPECT_EQ(replies.size(), requests.size());
    return replies;
}

/// The reply to a "state" after requests that must all be accepted.
Json reply_after(std::vector<std::string> requests) {
    requests.emplace_back(ask_state);
    const std::vector<Json> replies = replies_to(requests);
    for (const Json& reply : replies) EXPECT_EQ(reply.at("ok"), true) << reply;
    return replies.at(requests.size() - 1);
}

Json state_after(const std::vector<std::string>& requests) {
    return reply_after(requests).at("state");
}

/// Whether one of the objects in `list` has all the keys and values of `wanted`.
bool has_one_with(const Json& list, std::string_view wanted) {
    const Json keys = parse_json(wanted);
    return std::ranges::any_of(list, [&](const Json& item) {
        Json changed = item;
        changed.update(keys);
        return changed == item;
    });
}

class Engine : public testing::Test {
protected:
    std::string start(std::string_view more = "", std::string_view text = test::pocket_stage) {
        return fmt::format(R"({{"op":"new","game":"monarch","stage":"{}"{}}})",
                           folder.write(fmt::format("{}.toml", ++stages), text), more);
    }

    /// Sends each request mid-game, and expects its error and no change.
    void expect_refused(const std::vector<std::pair<std::string, std::string>>& cases) {
        std::vector<std::string> requests{start(), step(3), ask_state};
        for (const auto& [request, error] : cases) requests.push_back(request);
        requests.emplace_back(ask_state);
        const std::vector<Json> replies = replies_to(requests);
        std::size_t next = 3;
        for (const auto& [request, error] : cases) {
            const Json& reply = replies.at(next++);
            EXPECT_EQ(reply.at("ok"), false) << error;
            EXPECT_THAT(reply.value("error", ""), HasSubstr(error));
        }
        EXPECT_EQ(replies.at(next).at("hash"), replies.at(2).at("hash"));
    }

    test::TemporaryFolder folder;
    int stages = 0;
};

TEST_F(Engine, ANewGameShowsTheStage) {
    const Json state = state_after({start()});
    EXPECT_EQ(state.at("tick"), 0);
    EXPECT_EQ(state.at("days_left"), 3'000);
    EXPECT_EQ(state.at("outcome"), nullptr);
    EXPECT_EQ(state.at("map").size(), 48);
    EXPECT_EQ(state.at("map").at(2), "^.W1W..~~..W2W.^" + test::repeated("^", 32));
    EXPECT_EQ(state.at("units").size(), 9);
    EXPECT_TRUE(has_one_with(state.at("units"), R"({"id":0,"side":0,"x":3,"y":2,
        "strength":1000,"leader":true,"facing":"south"})"));
    EXPECT_TRUE(has_one_with(state.at("units"), R"({"side":1,"x":12,"y":3,"strength":200,
        "leader":false,"order":"auto"})"));
    EXPECT_TRUE(has_one_with(state.at("units"), R"({"side":4,"x":10,"y":6})"));
    EXPECT_EQ(state.at("kingdoms").size(), 4);
    EXPECT_TRUE(has_one_with(state.at("kingdoms"), R"({"funds":5000,"alive":true})"));
}

TEST_F(Engine, ValuesGoByRowThenColumnAndBasesCountAsPopulation) {
    const std::string text =
        fmt::format("{}tiles = [{{x = 2, y = 5, value = 77}}]", test::pocket_stage);
    const Json state = state_after({start("", text)});
    EXPECT_EQ(state.at("values").at(5).at(2), 77);
    EXPECT_EQ(state.at("kingdoms").at(0).at("population"), 200 + 77);
}

TEST_F(Engine, AShippedStageIsFoundByName) {
    const std::string name = monarch::shipped_stages().at(0);
    reply_after({fmt::format(R"({{"op":"new","game":"monarch","stage":"{}"}})", name),
                 on_file("save", folder / "save")});
    EXPECT_EQ(parse_json(folder.read("save")).at("body").at("heading").at("scenario"), name);
}

TEST_F(Engine, TheSeedDecidesTheGameHoweverTheStepsAreCut) {
    const Json whole = reply_after({start(R"(,"seed":5)"), step(200)});
    EXPECT_EQ(whole.at("state").at("days_left"), 2'900);
    EXPECT_EQ(reply_after({start(R"(,"seed":5)"), step(1), step(0), ask_state, step(199)}), whole);
    EXPECT_NE(reply_after({start(R"(,"seed":6)"), step(200)}).at("state"), whole.at("state"));
}

TEST_F(Engine, MonarchHidesNothing) {
    const auto replies = replies_to({start(), ask_state, R"({"op":"state","reveal":true})"});
    EXPECT_EQ(replies.at(1), replies.at(2));
}

TEST_F(Engine, AnyHumanSeatSetsItsTax) {
    const std::string humans = start(R"(,"seats":["computer","computer","human","human"])");
    const std::string set = command(R"("type":"tax","side":2,"rate":30)");
    const std::string undo = command(R"("type":"tax","side":2,"rate":"auto")");
    EXPECT_EQ(state_after({humans, set}).at("kingdoms").at(2).at("tax"), 30);
    EXPECT_EQ(reply_after({humans, set, undo}), reply_after({humans}));
}

TEST_F(Engine, AnOrderIsShownAndCarriedOut) {
    const std::string game = start("", test::walled_stage);
    const std::string order = command(R"("type":"order","unit":1,"order":"standby","x":1,"y":6)");
    EXPECT_TRUE(has_one_with(state_after({game, order, step(30)}).at("units"),
                             R"({"id":1,"order":"standby","x":1,"y":6})"));
}

TEST_F(Engine, CommandsAndStepsReplyWithEvents) {
    const auto replies =
        replies_to({start(), command(R"("type":"tax","side":0,"rate":1)"), step(20)});
    EXPECT_EQ(replies.at(1), parse_json(R"({"ok":true,"events":[]})"));
    // One part in 256 of a small base is nothing, and the amount is still given.
    EXPECT_TRUE(has_one_with(replies.at(2).at("events"),
                             R"({"type":"tax_collected","side":0,"x":3,"y":2,"amount":0})"));
}

TEST_F(Engine, TheOutcomeIsSeatZerosAndTimeGoesOnAfterIt) {
    const Json won = state_after({start("", test::walkover_stage), step(3'000), step(1)});
    EXPECT_EQ(won.at("outcome"), "won");
    EXPECT_EQ(won.at("tick"), 3'001);
    const Json lost = state_after({start("", test::hopeless_stage), step(3'000), step(1)});
    EXPECT_EQ(lost.at("outcome"), "lost");
    EXPECT_EQ(lost.at("kingdoms").at(0).at("alive"), false);
}

TEST_F(Engine, ThereIsNoOutcomeAtZeroDaysLeft) {
    const Json state = state_after({start("", test::walled_stage), step(6'010)});
    EXPECT_EQ(state.at("days_left"), 0);
    EXPECT_EQ(state.at("outcome"), nullptr);
}

TEST_F(Engine, AnotherEngineLoadsASaveAndPlaysOnIdentically) {
    const Json unbroken = reply_after({start(), step(99), on_file("save", folder / "s"), step(99)});
    EXPECT_EQ(reply_after({on_file("load", folder / "s"), step(99)}), unbroken);
}

TEST_F(Engine, NeedsAGameFirst) {
    for (const Json& reply : replies_to({ask_state, step(1), on_file("save", folder / "s")})) {
        EXPECT_THAT(reply.value("error", ""), HasSubstr("no game is in progress"));
    }
}

TEST_F(Engine, TakesWindowsLines) {
    EXPECT_EQ(state_after({"\xEF\xBB\xBF" + start() + '\r', step(2) + " \r"}).at("tick"), 2);
}

TEST_F(Engine, TakesALineOfUpToOneMebibyte) {
    std::string line = step(1);
    line.resize(1 << 20, ' ');
    EXPECT_EQ(state_after({start(), line}).at("tick"), 1);
    expect_refused({{line + ' ', "over the limit of 1048576 bytes"}});
}

TEST_F(Engine, RefusesFaultyLines) {
    expect_refused({
        {"", "not valid JSON"},
        {"\xFF\xFE", "not valid JSON"},
        {step(1) + step(1), "not valid JSON"},
        {"[]", "must be an object"},
        {"{}", R"("op" is missing)"},
        {R"({"op":"dance"})", R"(op: "dance" is not one of)"},
        {R"({"op":"legal"})", "turn-based"},
        {R"({"op":"step","tick":1})", R"(unknown key "tick")"},
        {R"({"op":"step","ticks":"1"})", "ticks: must be a whole number"},
        {R"({"op":"state","reveal":1})", "reveal: must be true or false"},
        {step(-1), "ticks: must be from 0 to 100000"},
        {step(100'001), "ticks: must be from 0 to 100000"},
    });
}

TEST_F(Engine, RefusesFaultyCommands) {
    expect_refused({
        {command(R"("type":"feast")"), "command.type: "},
        {command(R"("type":"tax","side":0,"rate":31)"), "command.rate: must be from 0 to 30"},
        {command(R"("type":"tax","side":0,"rate":"high")"), "command.rate: "},
        {command(R"("type":"tax","side":4,"rate":1)"), "command.side: "},
        {command(R"("type":"tax","side":1,"rate":1)"), "computer"},
        {command(R"("type":"order","unit":63,"order":"auto")"), "no such unit"},
        {command(R"("type":"order","unit":64,"order":"auto")"), "command.unit: "},
        {command(R"("type":"order","unit":1,"order":"clear")"), R"("x" is missing)"},
        {command(R"("type":"order","unit":1,"order":"clear","x":48,"y":1)"), "command.x: "},
        {command(R"("type":"order","unit":1,"order":"auto","then":"rest")"), "command.then: "},
        {command(R"("type":"order","unit":1,"order":"move","x":1,"y":1)"), "leader"},
        {command(R"("type":"alliance","partner":1)"), "before the clock starts"},
    });
}

TEST_F(Engine, KeepsItsGameWhenAnotherCannotBeStartedLoadedOrSaved) {
    expect_refused({
        {R"({"op":"new","game":"chess"})", "game: "},
        {start(R"(,"seed":-1)"), "seed: "},
        {start(R"(,"seats":["human"])"), "seats: must have 4"},
        {start(R"(,"seats":["human","human","human","robot"])"), "seats[3]: "},
        {start("", "name = 1"), ".toml:1: name: "},
        {on_file("load", folder / "none"), "none: cannot be read"},
        {on_file("load", folder.write("cut", "{")), "cut: not valid JSON"},
        {on_file("save", folder / "none/s"), "none/s: cannot be written"},
        {on_file("save_replay", ""), "path: must not be empty"},
    });
}

}  // namespace
}  // namespace regalia::cli
