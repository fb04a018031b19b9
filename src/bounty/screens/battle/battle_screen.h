#pragma once

#include <memory>
#include <optional>

#include "bounty/screens/battle/battle_host.h"
#include "bounty/screens/battle/intent.h"
#include "bounty/screens/battle/look.h"

namespace regalia::bounty {

/// Fights the host's battle, shows the result and closes itself.
class BattleScreen final : public ui::Screen {
public:
    BattleScreen(std::unique_ptr<BattleHost> host, BattleLook look);

    void frame(ui::Gui& gui, ui::Shell& shell) override;
    bool fills_window() const override { return true; }
    void leave(ui::Shell& shell) override { fight_.host().leave(shell); }

    const battle::Fight& fight() const { return fight_; }

private:
    void follow_pointer(ui::Gui& gui, const battle::Grid& grid);
    void follow_keys(ui::Gui& gui);
    void point_at_next_enemy();
    void choose();
    void cancel(ui::Gui& gui);
    void show_side_panel(ui::Gui& gui, ui::Shell& shell, ui::Rect room);

    battle::Fight fight_;
    std::optional<battle::Pointing> pointing_;
    bool by_keys_ = false;  ///< Whether keys moved the cursor since the pointer last did.
    int log_lines_back_ = 0;
    float clock_ = 0;
};

}  // namespace regalia::bounty
