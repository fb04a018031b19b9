#pragma once

#include "ui/screen.h"

namespace regalia::monarch {

/// How to win, and the controls, on one sheet.
class Help final : public ui::Screen {
public:
    void frame(ui::Gui& gui, ui::Shell& shell) override;
};

}  // namespace regalia::monarch
