#include "ui/numbers.h"

#include <fmt/core.h>

#include <cstdlib>

namespace regalia::ui {

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(std::abs(number));
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return fmt::format("{}{}", number < 0 ? "−" : "", digits);
}

std::string abridged(int number) {
    if (number < 1'000) return std::to_string(number);
    if (number < 10'000) return fmt::format("{}.{}k", number / 1'000, number % 1'000 / 100);
    return fmt::format("{}k", number / 1'000);
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

}  // namespace regalia::ui
