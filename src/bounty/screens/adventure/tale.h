#pragma once

#include <string>
#include <utility>
#include <vector>

#include "bounty/screens/adventure/parts.h"
#include "ui/screen.h"

namespace regalia::bounty::adventure {

/// Something that has happened, told under a picture.
struct Tale {
    std::string picture;  ///< Its name in art/bounty/pictures.
    std::string title;
    std::string text;
    std::vector<Exhibit> exhibits;

    /// Draws it in a dialog, and returns the room under it, `extra` tall.
    ui::Rect draw(ui::Canvas& canvas, float extra) const;
};

class TaleDialog final : public ui::Screen {
public:
    explicit TaleDialog(Tale tale) : tale_(std::move(tale)) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Tale tale_;
};

}  // namespace regalia::bounty::adventure
