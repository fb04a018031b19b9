#pragma once

#include <utility>

#include "bounty/adventure/setup.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// The choice of a class, a difficulty and the rule options, for an adventure in some world.
class HeroScreen final : public ui::Screen {
public:
    explicit HeroScreen(SharedContent content) : content_(std::move(content)) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_class(ui::Gui& gui, HeroClass hero_class, ui::Rect card);
    void show_difficulties(ui::Gui& gui, ui::Rect row);
    void show_options(ui::Gui& gui, ui::Rect row);
    void begin(ui::Shell& shell);

    SharedContent content_;
    Setup setup_;
};

}  // namespace regalia::bounty::adventure
