#include "monarch/screens/pace.h"

#include <gtest/gtest.h>

namespace regalia::monarch {
namespace {

int ticks_in_frames(Pace& pace, int frames, float seconds_each) {
    int ticks = 0;
    for (int frame = 0; frame < frames; ++frame) ticks += pace.ticks_due(seconds_each);
    return ticks;
}

TEST(Pace, EachSpeedKeepsItsTimeAtAnyFrameRate) {
    for (const int speed : {0, 10, 25, 29}) {
        for (const int rate : {10, 60, 144}) {
            Pace pace;
            pace.speed = speed;
            pace.paused = false;
            const int ticks = ticks_in_frames(pace, 48 * rate, 1.0F / static_cast<float>(rate));
            EXPECT_NEAR(ticks, 48'000.0 / ((30 - speed) * 16), 1) << speed << " at " << rate;
        }
    }
}

TEST(Pace, TimeSpentPausedIsNotOwed) {
    Pace pace;
    EXPECT_EQ(ticks_in_frames(pace, 100, 0.1F), 0);
    pace.paused = false;
    EXPECT_EQ(pace.ticks_due(0.01F), 1);
}

}  // namespace
}  // namespace regalia::monarch
