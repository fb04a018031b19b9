#pragma once

#include <SDL_keycode.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "monarch/rules/state.h"
#include "monarch/rules/tax.h"

// What the player is told about sides, orders and units.

namespace regalia::monarch {

struct OrderWords {
    std::string_view name;
    std::string_view brief;  ///< Fits a small button.
    std::string_view doing;
    std::string_view explanation;
    SDL_Keycode key = SDLK_UNKNOWN;
};

const OrderWords& words_for(Order order);

/// "Red"
std::string_view title_of(Side side);

/// "Your army of 2,410", "Red's leader, 5,100"
std::string title_of(const Unit& unit);

/// "Building a bridge", "Short of funds"
std::string activity_of(const State& state, const Unit& unit);

std::string_view reason_for(Stall stall);
std::string_view reason_for(TaxObstacle obstacle);

/// "3 days", rounded up.
std::string days_for(std::int64_t ticks);

/// "in the north-east"
std::string_view region_of(Tile tile);

}  // namespace regalia::monarch
