#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "bounty/formats/bounty.h"
#include "ui/camera.h"
#include "ui/overlays.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// The screen's y grows downward, and the rules' northward.
inline ui::Point centre_of(Tile tile) {
    return ui::tile_centre(tile.x, map_size - 1 - tile.y);
}

inline Tile tile_in_row(int x, int row) {
    return {x, map_size - 1 - row};
}

/// Travel that goes on by itself.
struct Journey {
    Tile goal;
    TileSet seen;  ///< As of the last look for anything new.
    int steps_taken = 0;
    std::optional<int> blind_steps;  ///< The most allowed, if the goal was in the fog.
};

/// An adventure being played in the window: the game, and all that its screens share.
class Quest {
public:
    Quest(const State& start, Heading heading);

    const State& state() const { return session_.state(); }

    /// Gives a command. A refusal is also flashed.
    Refusal submit(const Command& command);

    /// Why a command would be refused, or nothing, for a button.
    std::string_view why_not(const Command& command) const {
        return check(state(), command).value_or("");
    }

    /// Lets real time pass, which in a `real_time` game plays ticks.
    void advance(float seconds, const ui::Preferences& preferences);

    /// Opens the next piece of news that the player has not seen. False if there is none.
    bool tell_news(ui::Shell& shell);

    /// Whether there is news to tell, a choice to make or an ending to show.
    bool is_waiting() const { return !news_.empty() || state().pending || state().outcome; }

    /// Whether the last step has been drawn to its end.
    bool is_step_shown() const { return step_fraction_ >= 1; }
    bool is_ready_to_step() const { return is_step_shown() && !state().hero.stride; }
    bool is_moving() const;

    /// Where things are drawn, in map coordinates.
    ui::Point hero_place() const;
    ui::Point place_of(const Foe& foe) const;

    /// Changes whenever the state does, for what is cached.
    std::int64_t revision() const { return revision_; }
    bool has_begun() const;
    ui::Savable savable() const;

    ui::Camera camera;
    ui::Flash message;
    std::optional<Journey> journey;
    bool faces_west = false;
    bool paused = false;  ///< Only a `real_time` game has a clock to stop.
    float breeze_seconds = 0;

private:
    void digest(const std::vector<Event>& events);
    void follow_motion(const Event& event);

    Session<Bounty> session_;
    std::deque<std::unique_ptr<ui::Screen>> news_;
    std::int64_t revision_ = 0;
    std::optional<Moved> last_step_;
    std::vector<FoeMoved> foe_steps_;
    float step_fraction_ = 1;
    float unplayed_ticks_ = 0;
};

}  // namespace regalia::bounty::adventure
