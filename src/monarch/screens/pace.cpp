#include "monarch/screens/pace.h"

namespace regalia::monarch {

int Pace::ticks_due(float seconds) {
    if (speed == max_speed) return paused ? 0 : ticks_per_frame_at_top_speed;

    // Time left over from a pause or a slower speed is not owed.
    since_tick_ = std::min(since_tick_, tick_seconds()) + seconds;
    if (paused) return 0;
    const int ticks = static_cast<int>(since_tick_ / tick_seconds());
    since_tick_ -= static_cast<float>(ticks) * tick_seconds();
    return ticks;
}

float Pace::fraction() const {
    return speed == max_speed ? 1 : std::min(since_tick_ / tick_seconds(), 1.0F);
}

}  // namespace regalia::monarch
