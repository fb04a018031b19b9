#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "monarch/formats/monarch.h"
#include "monarch/screens/chronicle.h"
#include "monarch/screens/effects.h"
#include "monarch/screens/figures.h"
#include "monarch/screens/pace.h"
#include "monarch/screens/selection.h"
#include "ui/camera.h"
#include "ui/overlays.h"
#include "ui/screen.h"

namespace regalia::monarch {

/// A stage being played in the window: the game, and all that the parts of the screen share.
class Play {
public:
    Play(const State& start, Heading heading);

    const State& state() const { return session_.state(); }
    const Heading& heading() const { return session_.heading(); }

    /// The game as it was begun or loaded.
    const State& start() const { return session_.start(); }
    bool has_begun() const { return state().tick > 0 || !session_.record().empty(); }

    /// Gives a command. If it is refused, the reason is flashed.
    bool submit(const Command& command);

    /// Lets real time pass, playing whatever ticks are due.
    void advance(float seconds, const ui::Preferences& preferences);

    /// Whether the picture would change with no input.
    bool is_moving() const;

    ui::Savable savable() const;

    std::string briefing;  ///< Shown with the choice of an ally.
    Pace pace;
    ui::Camera camera;
    Selection selection;
    Figures figures;
    Effects effects;
    Chronicle chronicle;
    ui::Flash message;
    ui::Flash alarm;

    /// The order that the next click on the map gives.
    std::optional<Order> aiming;
    bool repeat = true;
    Afterwards afterwards = Afterwards::automatic;

    /// The time by which things stir. It stands still while the game does.
    float breeze_seconds = 0;

    /// Set by events that stop the clock until the player has been told.
    std::deque<EventKind> announcements;

private:
    void play_tick(bool animated);
    void raise_alarm(const Event& attack);

    Session<Monarch> session_;
    std::vector<Event> events_;
};

}  // namespace regalia::monarch
