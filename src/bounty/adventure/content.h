#pragma once

#include <array>
#include <memory>

#include "bounty/adventure/tables.h"
#include "bounty/adventure/world.h"

namespace regalia::bounty::adventure {

/// All that a game reads and never changes. A save carries it, so data/ may change meanwhile.
struct Content {
    Tables tables;
    World world;

    static void fields(auto& self, auto&& field) {
        field("tables", self.tables);
        field("world", self.world);
    }
};

/// Sound content, held once however many states refer to it.
class SharedContent {
public:
    using Stored = Content;

    /// Throws an Error if the tables or the world are faulty.
    static SharedContent from_stored(const Content& content);
    const Content& stored() const { return held_->content; }
    const Content* operator->() const { return &held_->content; }

    /// See reach.h.
    const TileSet& building_sites(int continent) const { return held_->building_sites[continent]; }

private:
    struct Held {
        Content content;
        std::array<TileSet, continent_count> building_sites;
    };

    std::shared_ptr<const Held> held_;
};

}  // namespace regalia::bounty::adventure
