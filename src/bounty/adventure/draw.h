#pragma once

#include <cstddef>
#include <vector>

#include "core/random.h"

namespace regalia::bounty::adventure {

/// Takes one item, at random, out of a list that is not empty.
template <class Item>
Item draw_from(std::vector<Item>& items, Random& random) {
    const auto drawn = items.begin() + random.below(static_cast<int>(items.size()));
    const Item item = *drawn;
    items.erase(drawn);
    return item;
}

}  // namespace regalia::bounty::adventure
