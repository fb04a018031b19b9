#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bounty/adventure/hero.h"
#include "bounty/adventure/tile_set.h"

namespace regalia::bounty::adventure {

enum class SiteKind : std::uint8_t { chest, artifact, navmap, orb, telecave, dwelling };

constexpr auto names_of(SiteKind /*unused*/) {
    return name_list("chest", "artifact", "navmap", "orb", "telecave", "dwelling");
}

/// What salting has put on a tile. Dwellings and telecaves stay; the rest are picked up.
struct Site {
    SiteKind kind{};
    Tile tile;
    Artifact artifact{};
    Troop troop{};  ///< This and the stocks are a dwelling's.
    int stock = 0;
    int stock_seen = 0;    ///< What the hero knows of it, once visited.
    bool visited = false;  ///< A dwelling entered, or a telecave used.

    bool is_building() const { return kind == SiteKind::dwelling || kind == SiteKind::telecave; }

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("tile", self.tile);
        field("artifact", self.artifact);
        field("troop", self.troop);
        field("stock", self.stock);
        field("stock_seen", self.stock_seen);
        field("visited", self.visited);
    }
};

struct Foe {
    Tile tile;
    bool friendly = false;
    Army army;  ///< A friendly foe's stack is rolled on meeting.
    std::optional<Stride> stride;
    int rest = 0;  ///< In real time, ticks before it moves again.

    static void fields(auto& self, auto&& field) {
        field("tile", self.tile);
        field("friendly", self.friendly);
        field("army", self.army);
        field("stride", self.stride);
        field("rest", self.rest);
    }
};

/// What changes on one continent.
struct Land {
    bool charted = false;  ///< It may be sailed to.
    bool orb = false;      ///< All of it may be seen.
    TileSet explored;
    TileSet bridges;  ///< Built by the spell.
    std::vector<Site> sites;
    std::vector<Foe> foes;

    /// These give null if there is none.
    const Site* site_at(Tile tile) const { return find_at(sites, tile); }
    Site* site_at(Tile tile) { return find_at(sites, tile); }
    const Foe* foe_at(Tile tile) const { return find_at(foes, tile); }
    Foe* foe_at(Tile tile) { return find_at(foes, tile); }

    void remove_site(Tile tile) {
        std::erase_if(sites, [&](const Site& site) { return site.tile == tile; });
    }
    void remove_foe(Tile tile) {
        std::erase_if(foes, [&](const Foe& foe) { return foe.tile == tile; });
    }

    static void fields(auto& self, auto&& field) {
        field("charted", self.charted);
        field("orb", self.orb);
        field("explored", self.explored);
        field("bridges", self.bridges);
        field("sites", self.sites);
        field("foes", self.foes);
    }

private:
    static auto find_at(auto& things, Tile tile) -> decltype(things.data()) {
        for (auto& thing : things) {
            if (thing.tile == tile) return &thing;
        }
        return nullptr;
    }
};

}  // namespace regalia::bounty::adventure
