#include "core/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace regalia {

std::size_t choose(std::string_view name, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) {
        throw Error(fmt::format("\"{:.60}\" is not one of: {}", name, fmt::join(choices, ", ")));
    }
    return found - choices.begin();
}

}  // namespace regalia
