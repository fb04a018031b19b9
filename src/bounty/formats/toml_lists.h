#pragma once

#include <fmt/core.h>

#include <array>
#include <vector>

#include "core/toml_reader.h"

namespace regalia::bounty::adventure {

/// What `read` makes of each item of a list that must have exactly `Count`.
template <std::size_t Count, class Read>
auto read_each(const TomlReader& list, const Read& read) {
    const std::vector<TomlReader> items = list.items();
    if (items.size() != Count) {
        list.fail(fmt::format("must have {} entries, not {}", Count, items.size()));
    }
    std::array<decltype(read(list)), Count> values{};
    for (std::size_t index = 0; index < Count; ++index) values[index] = read(items[index]);
    return values;
}

}  // namespace regalia::bounty::adventure
