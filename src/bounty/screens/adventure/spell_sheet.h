#pragma once

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The spell book, from which the adventure spells are cast.
class SpellSheet final : public ui::Screen {
public:
    explicit SpellSheet(Quest& quest) : quest_(quest) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_spell(ui::Gui& gui, ui::Shell& shell, Spell spell, ui::Rect row);
    void cast(ui::Shell& shell, Spell spell);

    Quest& quest_;
};

}  // namespace regalia::bounty::adventure
