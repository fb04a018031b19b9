#pragma once

#include <memory>
#include <vector>

#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The dialogs that tell the player of what one command or tick has brought about.
/// Small matters are flashed instead.
std::vector<std::unique_ptr<ui::Screen>> news_of(Quest& quest, const std::vector<Event>& events);

}  // namespace regalia::bounty::adventure
