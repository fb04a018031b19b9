#pragma once

#include <string>
#include <utility>
#include <vector>

#include "bounty/screens/adventure/quest.h"
#include "bounty/screens/adventure/tale.h"

namespace regalia::bounty::adventure {

/// A choice among commands of one kind: where to sail, which gate, which way to bridge.
class CommandList final : public ui::Screen {
public:
    struct Item {
        std::string label;
        Command command;
        std::string tip;
    };

    CommandList(Quest& quest, Tale tale, std::vector<Item> items)
        : quest_(quest), tale_(std::move(tale)), items_(std::move(items)) {}

    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Quest& quest_;
    Tale tale_;
    std::vector<Item> items_;
};

}  // namespace regalia::bounty::adventure
