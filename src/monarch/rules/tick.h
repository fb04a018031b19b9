#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

inline constexpr int actions_per_tick = slot_count - 1;

inline constexpr int max_speed = 30;
inline constexpr int default_speed = 25;

/// How long a tick lasts in real time. At the top speed it is as short as the machine allows.
constexpr int tick_milliseconds(int speed) {
    return (max_speed - speed) * 16;
}

/// Plays half a day.
void tick(State& state, Events events = {});

}  // namespace regalia::monarch
