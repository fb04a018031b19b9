#pragma once

#include "ui/screen.h"

namespace regalia::app {

class TitleScreen final : public ui::Screen {
public:
    void frame(ui::Gui& gui, ui::Shell& shell) override;
    bool fills_window() const override { return true; }
};

}  // namespace regalia::app
