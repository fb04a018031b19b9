#pragma once

#include <string>
#include <vector>

#include "bounty/adventure/state.h"
#include "ui/screen.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {

/// What the hero has learnt of towns, castles and dwellings, and read on signs.
class Journal final : public ui::Screen {
public:
    struct Entry {
        std::string picture;
        std::string title;
        Place place;
        std::string text;
    };

    explicit Journal(const State& state);
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    struct Chapter {
        std::string_view title;
        std::vector<Entry> entries;
    };

    void draw_entry(ui::Canvas& canvas, const Entry& entry, ui::Rect row) const;

    const State& state_;
    std::vector<Chapter> chapters_;
    int open_ = 0;
    ui::List list_;
};

}  // namespace regalia::bounty::adventure
