#include "tests/app/monarch_player.h"
#include "tests/support/sample_stages.h"
#include "ui/numbers.h"

namespace regalia::test {
namespace {

using monarch::Side;

class MonarchEndings : public MonarchPlayer {
protected:
    void begin_first_stage() {
        click("monarch");
        click("stage.0");
        click("begin");
        click("done");
        strike(SDLK_z);
        wait(1);
    }

    void send_leader_against(Side rival) {
        strike(SDLK_l);
        click_tile(state().kingdom(rival).castle, ui::Button::right);
    }

    void run_until(const std::function<bool()>& done, int most_frames) {
        strike(SDLK_SPACE);
        wait_until(done, most_frames);
        if (has("pause")) strike(SDLK_SPACE);
    }
};

TEST_F(MonarchEndings, TheFirstStageIsWonFromTheTitleScreenAndItsDaysCarryOver) {
    begin_first_stage();
    slide_to_end("speed");
    run_until([&] { return state().days_used() >= 1'300; }, 200);
    for (const Side rival : {Side::violet, Side::gold, Side::red}) {
        if (state().has_fallen(rival)) continue;
        slide_to_end("speed");
        send_leader_against(rival);
        run_until([&] { return state().has_fallen(rival); }, 200);
    }
    if (has("pause")) strike(SDLK_SPACE);
    wait_until([&] { return has("next"); }, 100);
    EXPECT_THAT(screen_text(), HasSubstr("Victory"));

    const monarch::Ending ending = *state().ending;
    const int area = 10'000 * ending.land / ending.usable_land;
    const int penalty = ending.days_left * (10'000 - area) / 10'000;
    const auto bonus =
        std::clamp<std::int64_t>(100 * ending.rival_losses / ending.own_losses - 100, 0, 500);
    const auto carry_over = ending.days_left - penalty + bonus;
    EXPECT_THAT(screen_text(), HasSubstr(ui::grouped(carry_over) + '\n'));
    EXPECT_THAT(screen_text(), HasSubstr(ui::grouped(ending.own_losses) + '\n'));

    click("next");
    EXPECT_EQ(play().heading().scenario, "two_rivers");
    EXPECT_EQ(state().days_left(), 3'000 + carry_over);

    relaunch();
    click("monarch");
    EXPECT_THAT(screen_text(),
                HasSubstr("3,000 days + " + ui::grouped(carry_over) + " carried over"));
}

TEST_F(MonarchEndings, ALeaderThrownAtACastleRaisesTheAlarmAndLosesTheStage) {
    begin_first_stage();
    send_leader_against(Side::red);
    strike(SDLK_SPACE);
    wait_until([&] { return has("alarm"); }, 100);
    EXPECT_THAT(screen_text(), HasSubstr("is attacking your leader!"));

    wait_until([&] { return has("restart"); }, 100);
    EXPECT_THAT(screen_text(), HasSubstr("Defeat"));
    EXPECT_THAT(screen_text(), HasSubstr("Red has slain your leader"));
    EXPECT_FALSE(has("next"));

    click("restart");
    EXPECT_EQ(state().tick, 0);
    EXPECT_TRUE(has("ally.1"));
}

TEST_F(MonarchEndings, PlayGoesOnAfterTheNoticeThatTheDaysHaveRunOut) {
    open_stage(walled_stage);
    slide_to_end("speed");
    strike(SDLK_SPACE);
    wait_until([&] { return has("yes"); }, 400);
    EXPECT_THAT(screen_text(), HasSubstr("The days have run out"));
    EXPECT_EQ(state().tick, 6'000);

    click("yes");
    EXPECT_GT(state().tick, 6'000);
    EXPECT_THAT(screen_text(), HasSubstr("Out of time"));
}

TEST_F(MonarchEndings, DamagedRecordsAreReportedAndLeftAlone) {
    folder.write("monarch-records.json", "{broken");
    click("monarch");
    EXPECT_THAT(screen_text(), HasSubstr("monarch-records.json: not valid JSON"));
    click("yes");
    EXPECT_TRUE(has("begin"));
    EXPECT_EQ(folder.read("monarch-records.json"), "{broken");
}

}  // namespace
}  // namespace regalia::test
