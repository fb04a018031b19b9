#include "bounty/adventure/calendar.h"

#include "bounty/adventure/end_of_week.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/scepter.h"

namespace regalia::bounty::adventure {

int days_passed(const State& state) {
    return state.tables().realm.difficulties[state.difficulty].days - state.calendar.days_left;
}

int week_of(const State& state) {
    return days_passed(state) / days_per_week + 1;
}

int day_of_week(const State& state) {
    return days_passed(state) % days_per_week + 1;
}

int days_to_week_end(const State& state) {
    return days_per_week - days_passed(state) % days_per_week;
}

void spend_step(State& state, Events events) {
    Calendar& calendar = state.calendar;
    if (calendar.free_steps > 0) {
        --calendar.free_steps;
    } else if (--calendar.steps_left == 0) {
        end_day(state, events);
    }
}

void end_day(State& state, Events events) {
    state.calendar = {.days_left = state.calendar.days_left - 1};
    events.add(DayEnded{state.calendar.days_left});
    if (state.calendar.days_left == 0) return end_game(state, Outcome::lost, events);
    if (state.calendar.days_left % days_per_week == 0) end_week(state, events);
}

void pass_days(State& state, int days, Events events) {
    for (int day = 0; day < days && !state.outcome; ++day) end_day(state, events);
}

}  // namespace regalia::bounty::adventure
