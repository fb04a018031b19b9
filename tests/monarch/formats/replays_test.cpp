#include "core/replays.h"

#include <gmock/gmock.h>

#include "tests/monarch/formats/stored_game.h"
#include "tests/support/faults.h"

namespace regalia::monarch {
namespace {

using testing::HasSubstr;

/// The record is: an alliance at tick 0, a tax rate at 20, and hashes at 500 and 620.
class Replays : public StoredGame {
protected:
    Replays() {
        session.submit(ChooseAlly{Side::gold});
        play(20);
        session.submit(SetTax{.rate = 30});
        session.submit(SetTax{.side = Side::red, .rate = 5});  // Refused: the computer's kingdom.
        play(600);
        write_replay(path, session);
    }

    Session<Monarch> replay() const { return play_replay<Monarch>(Document::open(path)); }

    std::string refusal_forging(const std::string& pointer, const Json& value) const {
        forge(DocumentKind::replay, pointer, value);
        return test::error_of([&] { replay(); });
    }
};

TEST_F(Replays, RecordAcceptedCommandsAndHashes) {
    const Json record = stored_body().at("record");
    ASSERT_EQ(record.size(), 4);
    EXPECT_EQ(record[0], parse_json(R"({"tick":0,"command":{"type":"alliance","partner":2}})"));
    EXPECT_EQ(record[1], parse_json(R"({"tick":20,"command":{"type":"tax","side":0,"rate":30}})"));
    EXPECT_EQ(record[2].at("tick"), 500);
    EXPECT_EQ(record[3].at("hash"), hash_text(Monarch::hash(session.state())));
}

TEST_F(Replays, EndInTheRecordedState) {
    EXPECT_EQ(Monarch::write_state(replay().state()), Monarch::write_state(session.state()));
}

TEST_F(Replays, MayBeginMidGame) {
    session = Session<Monarch>(session.state(), {});
    play(500);
    write_replay(path, session);
    EXPECT_EQ(replay().state().tick, 620 + 500);
}

TEST_F(Replays, AChangedHashIsFoundAtItsTick) {
    EXPECT_EQ(refusal_forging("/record/2/hash", "0123456789abcdef"),
              path + ": body.record[2].hash: the game differs from the recording at tick 500");
}

TEST_F(Replays, AChangedCommandIsFoundAtTheNextHash) {
    EXPECT_THAT(refusal_forging("/record/1/command/rate", 0), HasSubstr("recording at tick 500"));
}

TEST_F(Replays, ACommandThatTheRulesRefuseIsNamed) {
    EXPECT_THAT(refusal_forging("/record/1/command/side", 1),
                HasSubstr("record[1].command: refused at tick 20"));
}

TEST_F(Replays, TimeNeitherRunsBackNorLeaps) {
    EXPECT_THAT(refusal_forging("/record/3/tick", 499), HasSubstr("record[3].tick: must be"));
    EXPECT_THAT(refusal_forging("/record/3/tick", 1'000'000'000'000),
                HasSubstr("record[3].tick: must be from 500 to 1000"));
}

TEST_F(Replays, OtherRulesAreRefusedAsSuch) {
    EXPECT_THAT(refusal_forging("/rules", 999), HasSubstr("recorded under rules version 999"));
}

TEST_F(Replays, AnEmptyRecordProvesNothing) {
    EXPECT_THAT(refusal_forging("/record", Json::array()), HasSubstr("record: must have at least"));
}

}  // namespace
}  // namespace regalia::monarch
