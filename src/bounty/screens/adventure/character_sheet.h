#pragma once

#include "bounty/adventure/state.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// The hero's rank, figures, artifacts and score.
class CharacterSheet final : public ui::Screen {
public:
    explicit CharacterSheet(const State& state) : state_(state) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void draw_rank(ui::Canvas& canvas, ui::Rect room) const;
    void draw_figures(ui::Canvas& canvas, ui::Rect room) const;
    void show_artifacts(ui::Gui& gui, ui::Rect strip) const;

    const State& state_;
};

inline constexpr float score_height = 172;

/// The score, part by part.
void draw_score(ui::Canvas& canvas, ui::Rect room, const State& state);

}  // namespace regalia::bounty::adventure
