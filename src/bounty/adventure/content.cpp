#include "bounty/adventure/content.h"

#include <fmt/core.h>

#include <utility>

#include "bounty/adventure/reach.h"
#include "bounty/adventure/world_faults.h"
#include "core/error.h"

namespace regalia::bounty::adventure {

SharedContent SharedContent::from_stored(const Content& content) {
    verify(content.tables);
    if (const std::optional<WorldFault> fault = find_fault(content.world, content.tables)) {
        const std::string index = fault->index ? fmt::format("[{}]", *fault->index) : "";
        throw Error(fmt::format("world: {}{}: {}", fault->key, index, fault->cause));
    }
    auto held = std::make_shared<Held>();
    held->content = content;
    for (int continent = 0; continent < continent_count; ++continent) {
        held->building_sites[continent] = adventure::building_sites(content.world, continent);
    }
    SharedContent shared;
    shared.held_ = std::move(held);
    return shared;
}

}  // namespace regalia::bounty::adventure
