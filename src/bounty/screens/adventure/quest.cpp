#include "bounty/screens/adventure/quest.h"

#include <fmt/core.h>

#include <utility>

#include "bounty/adventure/queries.h"
#include "bounty/adventure/real_time.h"
#include "bounty/screens/adventure/news.h"
#include "core/saves.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

constexpr float opening_tile = 60;
constexpr float seconds_per_step = 0.11F;

ui::Point point_of(Position position) {
    return centre_of({}) + ui::point_at(position.x, -position.y) / tile_fractions;
}

}  // namespace

Quest::Quest(const State& start, Heading heading)
    : camera(map_size, centre_of(start.hero.place.tile), opening_tile),
      session_(start, std::move(heading)) {}

Refusal Quest::submit(const Command& command) {
    std::vector<Event> events;
    if (const Refusal refusal = session_.submit(command, Events(events))) {
        message.show(*refusal);
        journey.reset();
        return refusal;
    }
    if (command.action == Action::move && offset_of(command.direction).x != 0) {
        faces_west = offset_of(command.direction).x < 0;
    }
    last_step_.reset();
    foe_steps_.clear();
    digest(events);
    return std::nullopt;
}

void Quest::advance(float seconds, const ui::Preferences& preferences) {
    message.age(seconds);
    step_fraction_ += seconds / seconds_per_step;
    if (!preferences.animation) {
        last_step_.reset();
        foe_steps_.clear();
    } else if (is_moving()) {
        breeze_seconds += seconds;
    }
    if (!state().options.real_time || paused) return;

    unplayed_ticks_ += seconds * ticks_per_second;
    const int due = static_cast<int>(unplayed_ticks_);
    unplayed_ticks_ -= static_cast<float>(due);
    for (int tick = 0; tick < due && !is_waiting(); ++tick) {
        std::vector<Event> events;
        session_.tick(Events(events));
        digest(events);
    }
}

bool Quest::tell_news(ui::Shell& shell) {
    if (news_.empty()) return false;
    shell.push(std::move(news_.front()));
    news_.pop_front();
    return true;
}

bool Quest::is_moving() const {
    return step_fraction_ < 1 || journey || message.showing() ||
           (state().options.real_time && !paused);
}

ui::Point Quest::hero_place() const {
    if (!last_step_ || step_fraction_ >= 1) return point_of(position_of(state().hero));
    return blend(centre_of(last_step_->from), centre_of(last_step_->to), step_fraction_);
}

ui::Point Quest::place_of(const Foe& foe) const {
    const auto step = std::ranges::find(foe_steps_, foe.tile, &FoeMoved::to);
    if (step == foe_steps_.end() || step_fraction_ >= 1) return point_of(position_of(foe));
    return blend(centre_of(step->from), centre_of(step->to), step_fraction_);
}

bool Quest::has_begun() const {
    const Calendar& calendar = state().calendar;
    return revision_ > 0 || calendar.steps_left < steps_per_day ||
           calendar.days_left < state().tables().realm.difficulties[state().difficulty].days;
}

ui::Savable Quest::savable() const {
    return {Bounty::id, Bounty::hash(state()),
            fmt::format("{} in {}, week {}", rank_of(state()).title,
                        state().world().continents[state().hero.place.continent].name,
                        week_of(state())),
            [snapshot = state(), label = session_.heading()](const Path& path,
                                                             const std::string& name) {
                write_save<Bounty>(path, {name, label, snapshot});
            }};
}

void Quest::digest(const std::vector<Event>& events) {
    ++revision_;
    for (const Event& event : events) follow_motion(event);
    for (auto& item : news_of(*this, events)) news_.push_back(std::move(item));
    if (state().pending) {
        journey.reset();
        message = {};
    }
}

void Quest::follow_motion(const Event& event) {
    if (const auto* transported = std::get_if<Transported>(&event)) {
        last_step_.reset();
        journey.reset();
        camera.jump_to(centre_of(transported->to.tile));
    }
    // In real time the rules themselves move everyone by fractions of a tile.
    if (state().options.real_time) return;
    if (const auto* foe = std::get_if<FoeMoved>(&event)) foe_steps_.push_back(*foe);
    if (const auto* moved = std::get_if<Moved>(&event)) {
        last_step_ = *moved;
        step_fraction_ = 0;
    }
}

}  // namespace regalia::bounty::adventure
