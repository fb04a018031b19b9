#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "bounty/formats/bounty.h"
#include "core/session_match.h"
#include "tests/support/sample_world.h"
#include "tests/support/temporary_folder.h"

namespace regalia::bounty::adventure {
namespace {

constexpr std::string_view new_adventure = R"({"op":"new","game":"bounty","seed":1})";

/// The reply to the last of some requests.
Json adventure_reply(const std::vector<std::string_view>& requests) {
    std::stringstream in;
    std::stringstream out;
    for (const std::string_view request : requests) in << request << '\n';
    serve(in, out, std::array{SessionMatch<Bounty>::maker()});
    std::string last;
    for (std::string line; std::getline(out, line);) last = line;
    return parse_json(last);
}

std::string ordering(std::string_view command) {
    return fmt::format(R"({{"op":"command","command":{}}})", command);
}

std::string going(std::string_view direction) {
    return ordering(fmt::format(R"({{"type":"move","direction":"{}"}})", direction));
}

TEST(AdventureProtocol, ShowsTheHeroAndOnlyWhatHeMayKnow) {
    const Json state =
        adventure_reply({R"({"op":"new","game":"bounty","class":"barbarian","difficulty":"hard"})",
                         R"({"op":"state"})"})
            .at("state");
    EXPECT_EQ(state.at("outcome"), nullptr);
    EXPECT_EQ(state.at("days_left"), 400);
    EXPECT_EQ(state.at("steps_left"), 40);
    EXPECT_EQ(state.at("score"), 0);
    const Json expected = parse_json(R"({"continent":0,"x":11,"y":5,"gold":7500,"leadership":100,
        "commission":2000,"army":[{"troop":"wolves","count":20}]})");
    for (const auto& [key, value] : expected.items()) EXPECT_EQ(state.at("hero").at(key), value);
    for (const char* secret : {"castles", "towns", "scepter", "objects"}) {
        EXPECT_FALSE(state.contains(secret));
    }
    EXPECT_THAT(state.at("continents").at(0).at("map").at(63 - 7).get<std::string>(),
                testing::MatchesRegex(R"(\?{9}.WHW.\?{50})"));
    EXPECT_EQ(state.at("puzzle").at(2), "?????");
}

TEST(AdventureProtocol, TwoGamesThatDifferOnlyInSecretsLookAlike) {
    const auto view = [](int seed) {
        return adventure_reply({fmt::format(R"({{"op":"new","game":"bounty","seed":{}}})", seed),
                                R"({"op":"state"})"});
    };
    EXPECT_EQ(view(1).at("state"), view(2).at("state"));
    EXPECT_NE(view(1).at("hash"), view(2).at("hash"));
}

TEST(AdventureProtocol, RevealsCastlesTownsScepterAndObjects) {
    const Json state =
        adventure_reply({new_adventure, R"({"op":"state","reveal":true})"}).at("state");
    ASSERT_EQ(state.at("castles").size(), 26);
    EXPECT_EQ(state.at("castles").at(25).at("owner"), "villain");
    EXPECT_EQ(state.at("castles").at(25).at("continent"), 3);
    EXPECT_GE(state.at("castles").at(25).at("villain"), 14);
    EXPECT_EQ(state.at("towns").at(21).at("spell"), "bridge");
    EXPECT_EQ(state.at("scepter").size(), 3);
    std::map<std::string, int> kinds;
    for (const Json& object : state.at("objects")) ++kinds[object.at("kind")];
    using testing::_;
    using testing::Pair;
    EXPECT_THAT(kinds, testing::ElementsAre(Pair("alcove", 1), Pair("artifact", 8),
                                            Pair("chest", _), Pair("dwelling", 41), Pair("foe", _),
                                            Pair("friendly_foe", 20), Pair("navmap", 3),
                                            Pair("orb", 4), Pair("sign", _), Pair("telecave", 8)));
}

TEST(AdventureProtocol, ListsLegalCommandsAndShowsThePendingChoice) {
    const std::string north = going("north");
    const Json legal =
        adventure_reply({new_adventure, north, north, R"({"op":"legal"})"}).at("commands");
    EXPECT_THAT(
        legal, testing::Contains(parse_json(R"({"type":"recruit","troop":"militia","count":30})")));
    const Json pending = adventure_reply({new_adventure, north, north, R"({"op":"state"})"})
                             .at("state")
                             .at("pending");
    EXPECT_EQ(pending.at("kind"), "home");
    EXPECT_EQ(pending.at("offers").at(0).at("most"), 30);
}

TEST(AdventureProtocol, TellsTheWeeksBudget) {
    const Json week =
        adventure_reply({new_adventure, ordering(R"({"type":"end_week"})")}).at("events").back();
    EXPECT_EQ(week.at("type"), "week_ended");
    EXPECT_EQ(week.at("budget").at("gold_after"), 7500 + 1000 - 150);
}

TEST(AdventureProtocol, RefusesFaultyCommandsWithTheirCause) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {R"({"type":"move","direction":"up"})", "command.direction"},
        {R"({"type":"search","x":1})", "unknown key"},
        {R"({"type":"battle"})", "command.type"},
        {R"({"type":"recruit","troop":"militia","count":0})", "command.count"},
        {R"({"type":"cast","spell":"town_gate","town":26})", "command.town"},
        {R"({"type":"sail","continent":0})", "You must be aboard a boat."},
        {R"({"type":"pass"})", "You are not in a battle."},
        {R"({"type":"cast","spell":"fireball","x":1,"y":1})", "You are not in a battle."}};
    for (const auto& [command, cause] : cases) {
        EXPECT_THAT(adventure_reply({new_adventure, ordering(command)}).value("error", ""),
                    testing::HasSubstr(cause));
    }
}

TEST(AdventureProtocol, StepsOnlyInRealTime) {
    const std::string_view step = R"({"op":"step","ticks":4})";
    EXPECT_EQ(adventure_reply({new_adventure, step}).at("ok"), false);
    const Json state =
        adventure_reply({R"({"op":"new","game":"bounty","real_time":true,"orb_bug":true})",
                         going("north"), step, R"({"op":"state"})"})
            .at("state");
    EXPECT_EQ(state.at("hero").at("position").at("y"), 5 * 24 + 12);
    EXPECT_EQ(state.at("options"),
              parse_json(R"({"real_time":true,"troop_cast":false,"orb_bug":true})"));
}

TEST(AdventureProtocol, PlaysAWorldFileAndItsSaveOutlivesThatFile) {
    const test::TemporaryFolder folder;
    const std::string world = folder.write("lawns.toml", test::SampleWorld().text());
    const auto about = [&](const char* op) {
        return json_text({{"op", op}, {"path", folder / "save"}});
    };
    adventure_reply(
        {json_text({{"op", "new"}, {"game", "bounty"}, {"world", world}}), about("save")});
    remove_file(world);
    EXPECT_EQ(adventure_reply({about("load"), R"({"op":"state"})"}).at("state").at("hero").at("x"),
              30);
}

}  // namespace

}  // namespace regalia::bounty::adventure
