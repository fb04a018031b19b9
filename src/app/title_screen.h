#pragma once

#include "app/save_folder.h"
#include "ui/screen.h"

namespace regalia::app {

class TitleScreen final : public ui::Screen {
public:
    explicit TitleScreen(const SaveFolder& saves) : saves_(saves) {}

    void frame(ui::Gui& gui, ui::Shell& shell) override;
    bool fills_window() const override { return true; }

private:
    void show_lesser_buttons(ui::Gui& gui, ui::Shell& shell, ui::Rect room) const;

    const SaveFolder& saves_;
};

}  // namespace regalia::app
