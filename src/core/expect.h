#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.h"

// For checking a state that was loaded.

namespace regalia {

inline void expect_that(bool holds, std::string_view fault) {
    if (!holds) throw Error(std::string(fault));
}

inline void expect_within(std::string_view name, std::int64_t number, std::int64_t low,
                          std::int64_t high) {
    if (number >= low && number <= high) return;
    throw Error(std::string(name) + ": must be from " + std::to_string(low) + " to " +
                std::to_string(high) + ", not " + std::to_string(number));
}

}  // namespace regalia
