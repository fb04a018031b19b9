#pragma once

#include <string_view>

#include "bounty/adventure/queries.h"
#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// Each stack's figures, morale and pay, and the way to dismiss it.
class ArmySheet final : public ui::Screen {
public:
    explicit ArmySheet(Quest& quest) : quest_(quest) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_stack(ui::Gui& gui, ui::Shell& shell, const StackStatus& status, ui::Rect row);
    void ask_to_dismiss(ui::Shell& shell, Stack stack);

    Quest& quest_;
};

/// "High morale", "Out of control"
std::string_view spirit_of(const StackStatus& status);
ui::Color spirit_color(const StackStatus& status);

}  // namespace regalia::bounty::adventure
