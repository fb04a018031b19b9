#include "bounty/adventure/reach.h"

namespace regalia::bounty::adventure {
namespace {

/// One continent's tiles, sorted once for many searches.
class Survey {
public:
    Survey(const World& world, int continent)
        : world_(world),
          continent_(continent),
          land_(ground().all(".,d=$ms")),
          sea_(ground().all("~=")),
          bridges_(ground().all("=")),
          stood_on_(ground().all(".,$ms")),
          visited_(ground().all("TAP")),
          gates_(ground().all("CH")) {
        for (const TownPlan& town : world.towns) {
            if (town.place.continent == continent) stood_on_.insert(town.gate);
        }
    }

    TileSet out_of_reach(const TileSet& blocked) const {
        const TileSet arrival(world_.continents[continent_].arrival);
        TileSet missed = missed_from({}, arrival, blocked);
        if (continent_ != home_continent) return missed;
        for (const Tile start : {world_.start, doorstep_of(world_.home)}) {
            missed = missed | missed_from(TileSet(start), {}, blocked);
        }
        return missed;
    }

    bool can_be_left_on_foot(const TileSet& blocked) const {
        return (blocked - (land_ - blocked).widened()).empty();
    }

private:
    const Ground& ground() const { return world_.continents[continent_].ground; }

    /// A boat is hired on foot, and is of use only if the hero can walk from the town to it.
    TileSet boats_for_hire(const TileSet& walked, const TileSet& sailed) const {
        TileSet boats;
        for (const TownPlan& town : world_.towns) {
            if (town.place.continent != continent_ || sailed.contains(town.boat)) continue;
            const TileSet around = TileSet(town.place.tile).widened().spread_over(walked);
            if (around.widened().contains(town.boat)) boats.insert(town.boat);
        }
        return boats;
    }

    TileSet missed_from(TileSet walked, TileSet sailed, const TileSet& blocked) const {
        const TileSet open = land_ - blocked;
        for (bool grew = true; grew;) {
            sailed = sailed.spread_over(sea_);
            // A boat passes under a bridge, so nobody lands on one.
            walked = (walked | (sailed.widened() - bridges_)).spread_over(open);
            const TileSet boats = boats_for_hire(walked, sailed);
            grew = !boats.empty();
            sailed = sailed | boats;
        }
        TileSet missed =
            (stood_on_ - blocked - walked) | ((visited_ | blocked) - (walked | sailed).widened());
        for (const Tile gate : gates_.tiles()) {
            if (!walked.contains(doorstep_of(gate))) missed.insert(gate);
        }
        return missed;
    }

    const World& world_;
    int continent_;
    TileSet land_;
    TileSet sea_;
    TileSet bridges_;
    TileSet stood_on_;
    TileSet visited_;  ///< From the next tile.
    TileSet gates_;
};

}  // namespace

TileSet out_of_reach(const World& world, int continent, const TileSet& blocked) {
    return Survey(world, continent).out_of_reach(blocked);
}

TileSet building_sites(const World& world, int continent) {
    const Survey survey(world, continent);
    TileSet sites;
    for (const Tile tile : world.continents[continent].ground.all("$").tiles()) {
        const TileSet wider = sites | TileSet(tile);
        if (survey.can_be_left_on_foot(wider) && survey.out_of_reach(wider).empty()) sites = wider;
    }
    return sites;
}

}  // namespace regalia::bounty::adventure
