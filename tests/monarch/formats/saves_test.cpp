#include "core/saves.h"

#include <gmock/gmock.h>

#include "tests/monarch/formats/stored_game.h"
#include "tests/support/faults.h"

namespace regalia::monarch {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Saves : public StoredGame {
protected:
    Saves() {
        session.submit(SetTax{.rate = 17});
        play(300);
        save();
    }

    void save() const { write_save<Monarch>(path, {"Früh", session.heading(), session.state()}); }
    Save<Monarch> load() const { return read_save<Monarch>(Document::open(path)); }

    /// Why the file is refused, after the file's name, with which the message must begin.
    std::string refusal() const {
        const std::string error = test::error_of([&] { load(); });
        EXPECT_THAT(error, StartsWith(path + ": "));
        return error.substr(std::min(path.size() + 2, error.size()));
    }

    std::string refusal_editing(std::string_view old, std::string_view with) const {
        save();
        folder.write("game", test::replaced(folder.read("game"), old, with));
        return refusal();
    }

    std::string refusal_forging(const std::string& pointer, const Json& value) const {
        save();
        forge(DocumentKind::save, "/state/" + pointer, value);
        return refusal();
    }
};

TEST_F(Saves, ALoadedGamePlaysOnIdentically) {
    for (int round = 0; round < 6; ++round) {
        save();
        State loaded = load().state;
        play(201);
        for (int count = 0; count < 201; ++count) tick(loaded);
        ASSERT_EQ(Monarch::write_state(loaded), Monarch::write_state(session.state())) << round;
    }
}

TEST_F(Saves, KeepTheirNameAndHeading) {
    const Save<Monarch> loaded = load();
    EXPECT_EQ(loaded.name, "Früh");
    EXPECT_EQ(loaded.heading.title, "Pocket");
    EXPECT_EQ(loaded.heading.scenario, "pocket");
}

TEST_F(Saves, SurviveBeingLaidOutAgainByAnEditor) {
    const std::string laid_out = parse_json(folder.read("game")).dump(2);
    folder.write("game", "\xEF\xBB\xBF" + laid_out + " \r\n\r\n");
    EXPECT_EQ(Monarch::hash(load().state), Monarch::hash(session.state()));
}

TEST_F(Saves, ACutFileIsRefused) {
    const std::string whole = folder.read("game");
    for (const std::size_t length : {std::size_t{0}, whole.size() / 2, whole.size() - 2}) {
        folder.write("game", whole.substr(0, length));
        EXPECT_THAT(refusal(), HasSubstr("not valid JSON: parse error at line 1, column"));
    }
}

TEST_F(Saves, APlausibleEditIsCaughtByTheChecksum) {
    EXPECT_THAT(refusal_editing(R"("tax_rate":17)", R"("tax_rate":18)"), StartsWith("checksum: "));
}

TEST_F(Saves, ForeignFilesAreRefused) {
    for (const char* text : {"{}", "[1]", "7"}) {
        folder.write("game", text);
        EXPECT_EQ(refusal(), "not a file that Regalia wrote");
    }
    EXPECT_THAT(refusal_editing("monarch", "chess"), StartsWith(R"(game: is "chess")"));
    write_replay(path, session);
    EXPECT_EQ(refusal(), "is a replay file, not a save file");
}

TEST_F(Saves, ANewerFormatIsRefusedAsSuchWhateverElseItHolds) {
    EXPECT_THAT(refusal_editing(R"("version":1)", R"("version":99,"novelty":1)"),
                HasSubstr("version 99 needs a newer Regalia"));
}

TEST_F(Saves, AnImpossibleStateIsRefusedDespiteItsChecksum) {
    EXPECT_THAT(refusal_forging("tick", "soon"), StartsWith("body.state.tick: must be a whole"));
    EXPECT_THAT(refusal_forging("kingdoms/1/funds", -1), HasSubstr("kingdom 1: funds"));
    EXPECT_THAT(refusal_forging("units/0/at/x", 48), HasSubstr("off the map"));
    EXPECT_THAT(refusal_forging("units/0/id", 64), HasSubstr("unit 64"));
    EXPECT_THAT(refusal_forging("board/map/3", "..."), HasSubstr("row 3"));
    EXPECT_THAT(refusal_forging("board/values/3/4", 256), HasSubstr("values[3][4]"));
}

}  // namespace
}  // namespace regalia::monarch
