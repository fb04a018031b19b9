#pragma once

#include <string>

#include "monarch/rules/state.h"
#include "ui/card.h"

// What hovering explains.

namespace regalia::monarch {

ui::Card notes_on(const State& state, Tile tile);
ui::Card notes_on(const State& state, const Unit& unit);

/// Why no tax is reaching a kingdom, or nothing if some is.
std::string tax_trouble(const State& state, Side side);

}  // namespace regalia::monarch
