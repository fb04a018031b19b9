#pragma once

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// The choice of a partner, before the clock starts.
class AllianceDialog final : public ui::Screen {
public:
    explicit AllianceDialog(Play& play) : play_(play) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_choice(ui::Gui& gui, Side side, ui::Rect rect);

    Play& play_;
};

}  // namespace regalia::monarch
