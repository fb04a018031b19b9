#pragma once

#include <optional>

#include "bounty/screens/adventure/quest.h"
#include "bounty/screens/adventure/recruiter.h"

namespace regalia::bounty::adventure {

/// Whatever the game is waiting for, other than a battle. It closes when the wait is over.
class ChoiceDialog final : public ui::Screen {
public:
    explicit ChoiceDialog(Quest& quest)
        : quest_(quest), pending_(*quest.state().pending), recruiter_(quest) {}

    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show(ui::Gui& gui);
    void show_home(ui::Gui& gui);
    void show_dwelling(ui::Gui& gui);
    void show_alcove(ui::Gui& gui);
    void show_chest(ui::Gui& gui);
    void show_foe(ui::Gui& gui);
    void show_joiners(ui::Gui& gui);

    Quest& quest_;
    Pending pending_;
    Recruiter recruiter_;
};

}  // namespace regalia::bounty::adventure
