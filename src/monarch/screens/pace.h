#pragma once

#include "monarch/rules/tick.h"

namespace regalia::monarch {

/// Turns real time into ticks.
class Pace {
public:
    /// The top speed plays this many for each frame that the machine draws. With no bound at all,
    /// a whole stage would be over between two frames.
    static constexpr int ticks_per_frame_at_top_speed = 16;

    /// The ticks to play now that this much time has passed.
    int ticks_due(float seconds);

    /// How far the last tick has played out, from 0 to 1. It runs on to 1 while paused.
    float fraction() const;

    int speed = default_speed;
    bool paused = true;

private:
    float tick_seconds() const { return static_cast<float>(tick_milliseconds(speed)) / 1000; }

    float since_tick_ = 1;
};

}  // namespace regalia::monarch
