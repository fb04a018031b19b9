#pragma once

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// An area of 100%, in the hundredths of a percent that areas are counted in.
inline constexpr int whole_area = 10'000;
inline constexpr int max_bonus = 500;

/// A kingdom's bases and territory, in tiles.
int land_of(const Board& board, Side side);

/// Records the player's victory or defeat, the first time that either is so.
void judge_ending(State& state, Events events);

/// The figures of the end screen. Only a win with days left has a penalty, bonus or carry-over.
struct Score {
    int area = 0;
    std::optional<std::int64_t> battle_percent;  ///< Empty if the player lost nobody.
    int penalty = 0;
    int bonus = 0;
    int carry_over = 0;
};

constexpr int penalty_for(int days_left, int area) {
    return static_cast<int>(std::int64_t{days_left} * (whole_area - area) / whole_area);
}

inline bool won_in_time(const Ending& ending) {
    return ending.won && ending.days_left > 0;
}

Score score_of(const Ending& ending);

}  // namespace regalia::monarch
