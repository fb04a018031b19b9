#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace regalia::ui {

/// "12,345"
std::string grouped(std::int64_t number);

/// "950", "2.4k", "12k": never more than it is, and never over four characters below a million.
std::string abridged(int number);

/// "1 day", "1,200 days"
std::string counted(std::int64_t number, std::string_view noun);

}  // namespace regalia::ui
