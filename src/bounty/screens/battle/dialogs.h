#pragma once

#include "bounty/screens/battle/fight.h"

// These open on top of the battle's screen, which owns the Fight.

namespace regalia::bounty::battle {

void open_battle_help(ui::Shell& shell);

/// Choosing a spell begins aiming it.
class SpellBookDialog final : public ui::Screen {
public:
    explicit SpellBookDialog(Fight& fight) : fight_(fight) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Fight& fight_;
};

/// Dismissing it closes the battle too.
class ResultSheet final : public ui::Screen {
public:
    explicit ResultSheet(Fight& fight) : fight_(fight) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Fight& fight_;
};

}  // namespace regalia::bounty::battle
