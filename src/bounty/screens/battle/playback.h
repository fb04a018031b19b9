#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bounty/battle/events.h"
#include "ui/color.h"
#include "ui/geometry.h"

namespace regalia::bounty::battle {

/// Shows a battle's events one after another. The battle itself is already past them.
class Playback {
public:
    struct Pose {
        ui::Point place;
        float lift = 0;  ///< In cells.
        bool faces_left = false;
        ui::Color tint = ui::colors::white;
    };

    struct Missile {
        std::string_view art;
        ui::Point place;
        ui::Point heading;
    };

    /// A rising number or word, or else a burst of `art`.
    struct Flourish {
        ui::Point place;
        std::string text;
        ui::Color color;
        std::string_view art;
        float progress = 0;
    };

    struct Line {
        std::string text;
        std::optional<Side> actor;  ///< Empty for a heading.
    };

    /// `prelude` is all that has happened since deployment, or else empty.
    Playback(const Battle& battle, const std::vector<Event>& prelude);

    /// Queues the events that lead to `after`.
    void add(const std::vector<Event>& events, const Battle& after);
    void advance(float seconds);
    void skip();

    bool is_behind() const { return !queue_.empty(); }
    bool is_moving() const { return is_behind() || !flourishes_.empty(); }

    /// The battle as far as it has been shown.
    const Battle& shown() const { return shown_; }
    Pose pose_of(UnitId unit) const;
    std::optional<Missile> missile() const;
    const std::vector<Flourish>& flourishes() const { return flourishes_; }
    const std::deque<Line>& log() const { return log_; }

private:
    float progress() const;
    void land(const Event& event);
    void finish_event();
    void write_line(const Event& event);
    void add_flourishes(const Event& event);

    Battle shown_;
    Battle after_;
    std::deque<Event> queue_;
    float elapsed_ = 0;    ///< In the first event.
    bool landed_ = false;  ///< Whether the first event has taken effect.
    std::vector<Flourish> flourishes_;
    std::deque<Line> log_;
};

}  // namespace regalia::bounty::battle
