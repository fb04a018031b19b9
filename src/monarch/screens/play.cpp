#include "monarch/screens/play.h"

#include <fmt/core.h>

#include <utility>

#include "core/saves.h"
#include "monarch/screens/look.h"
#include "monarch/screens/scenery.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

constexpr float opening_tile_size = 36;

/// The player's castle, but looking inland.
ui::Point opening_view(const State& state) {
    const ui::Point castle = centre_of(state.kingdom(player_side).castle);
    const ui::Point inland = realm_of(state.board).centre() - castle;
    return castle + ui::Point{std::clamp(inland.x, -6.0F, 6.0F), std::clamp(inland.y, -2.0F, 2.0F)};
}

}  // namespace

Play::Play(const State& start, Heading heading)
    : camera(map_size, opening_view(start), opening_tile_size),
      figures(start),
      session_(start, std::move(heading)) {}

bool Play::submit(const Command& command) {
    const Refusal refusal = session_.submit(command);
    if (refusal) message.show(*refusal);
    return !refusal;
}

void Play::advance(float seconds, const ui::Preferences& preferences) {
    message.age(seconds);
    alarm.age(seconds);
    effects.age(seconds);
    chronicle.age(seconds);
    for (int ticks = pace.ticks_due(seconds); ticks > 0 && announcements.empty(); --ticks) {
        const int speed = pace.speed;
        play_tick(preferences.animation);
        if (pace.speed != speed) break;
    }
    if (selection.empty()) aiming.reset();
    if (!pace.paused && preferences.animation) breeze_seconds += seconds;
    figures.set_moment(preferences.animation ? pace.fraction() : 1, breeze_seconds);
}

bool Play::is_moving() const {
    return !pace.paused || pace.fraction() < 1 || !effects.empty() || message.showing() ||
           alarm.showing();
}

ui::Savable Play::savable() const {
    return {Monarch::id, Monarch::hash(state()),
            fmt::format("{}, day {}", heading().title, ui::grouped(state().days_used() + 1)),
            [snapshot = state(), label = heading()](const Path& path, const std::string& name) {
                write_save<Monarch>(path, {name, label, snapshot});
            }};
}

void Play::play_tick(bool animated) {
    events_.clear();
    session_.tick(Events(events_));
    figures.follow(state(), events_);
    for (const Event& event : events_) {
        selection.follow(state(), event);
        chronicle.follow(state(), event);
        if (animated) effects.follow(event);
        if (event.kind == EventKind::leader_attacked && event.side == player_side) {
            raise_alarm(event);
        }
        if (event.kind == EventKind::alliances_ended || event.kind == EventKind::time_up) {
            announcements.push_back(event.kind);
        }
        if (event.kind == EventKind::won || event.kind == EventKind::lost) {
            announcements = {event.kind};
        }
    }
}

void Play::raise_alarm(const Event& attack) {
    // A player who is racing ahead could not otherwise answer it.
    if (!alarm.showing()) pace.speed = std::min(pace.speed, default_speed);
    const Side attacker = attack.other.value_or(Side::monsters);
    const std::string_view who = attacker == Side::monsters ? "A monster" : title_of(attacker);
    alarm.show(fmt::format("{} is attacking your leader! Click to see.", who));
}

}  // namespace regalia::monarch
