#pragma once

#include <string>
#include <string_view>

#include "ui/gui.h"

namespace regalia::bounty::battle {

/// A screen's fields for numbers. Each has − and + and follows the wheel; the one that was last
/// clicked or has the focus also takes digits and the left and right arrows.
class NumberFields {
public:
    /// True if the player changed the value.
    bool show(ui::Gui& gui, const std::string& id, ui::Rect rect, int& value, int low, int high);

private:
    int typed_into(ui::Gui& gui, int value, int high);

    std::string active_;
    bool replaces_ = true;  ///< Whether the next digit starts a new number.
};

}  // namespace regalia::bounty::battle
