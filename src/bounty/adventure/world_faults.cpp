#include "bounty/adventure/world_faults.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bounty/adventure/reach.h"

namespace regalia::bounty::adventure {
namespace {

/// Where a hero may be set down: nothing is salted onto these.
constexpr std::string_view open_land = ".,d";

std::string words_for(Tile tile) {
    return fmt::format("({}, {})", tile.x, tile.y);
}

class WorldInspector {
public:
    WorldInspector(const World& world, const Tables& tables) : world_(world), tables_(tables) {}

    std::optional<WorldFault> first_fault() {
        inspect_home();
        for (int id = 0; id < castle_count; ++id) inspect_castle(id);
        for (int id = 0; id < town_count; ++id) inspect_town(id);
        for (int id = 0; id < continent_count; ++id) inspect_continent(id);
        for (int id = 0; id < continent_count; ++id) inspect_lairs(id);
        for (int id = 0; id < continent_count && !fault_; ++id) inspect_reach(id);
        return fault_;
    }

private:
    void report(std::string cause, std::optional<int> row = std::nullopt) {
        if (fault_) return;
        fault_ = subject_;
        fault_->cause = std::move(cause);
        fault_->row = row;
    }

    void expect_text(std::string_view text, std::string_view what, std::size_t max_bytes) {
        if (!text.empty() && text.size() <= max_bytes) return;
        report(fmt::format("{} must have from 1 to {} bytes", what, max_bytes));
    }

    bool expect_drawn(Place place, std::string_view letters, std::string_view what) {
        if (!in_world(place)) {
            report(fmt::format("{} is off the map", what));
            return false;
        }
        const char drawn = letter_of(world_[place]);
        if (letters.find(drawn) != std::string_view::npos) return true;
        report(fmt::format(R"({} at {} must be {}"{}" on the map, not "{}")", what,
                           words_for(place.tile), letters.size() > 1 ? "one of " : "", letters,
                           drawn));
        return false;
    }

    bool claim(Place place, std::string_view letter, std::string_view what) {
        if (!expect_drawn(place, letter, what)) return false;
        TileSet& claimed = claimed_[place.continent];
        if (claimed.contains(place.tile)) {
            report(fmt::format("{} at {} is listed twice", what, words_for(place.tile)));
        }
        claimed.insert(place.tile);
        return true;
    }

    void inspect_gate(Place gate, std::string_view letter) {
        if (!claim(gate, letter, "the gate")) return;
        for (const Direction side : {Direction::west, Direction::north_west, Direction::north,
                                     Direction::north_east, Direction::east}) {
            claim({gate.continent, gate.tile + side}, "W", "the wall");
        }
        expect_drawn({gate.continent, doorstep_of(gate.tile)}, open_land,
                     "the tile before the gate");
    }

    void inspect_home() {
        subject_ = {.key = "name"};
        expect_text(world_.name, "the name", max_name_bytes);
        subject_ = {.key = "king"};
        expect_text(world_.king, "the name", max_name_bytes);
        subject_ = {.key = "home"};
        inspect_gate({home_continent, world_.home}, "H");
        subject_ = {.key = "start"};
        expect_drawn({home_continent, world_.start}, open_land, "the start");
        subject_ = {.key = "alcove"};
        claim({home_continent, world_.alcove}, "A", "the alcove");
        subject_ = {.key = "peasants"};
        claim({home_continent, world_.peasants}, "P", "the dwelling");
        if (tables_.troops[Troop::peasants].home == Home::castle) {
            report("a castle's troop cannot have a dwelling, and troops.toml makes peasants one");
        }
    }

    void inspect_castle(int id) {
        subject_ = {.key = "castles", .index = id};
        expect_text(world_.castles[id].name, "the name", max_name_bytes);
        inspect_gate(world_.castles[id].place, "C");
    }

    void inspect_town(int id) {
        const TownPlan& town = world_.towns[id];
        subject_ = {.key = "towns", .index = id};
        expect_text(town.name, "the name", max_name_bytes);
        claim(town.place, "T", "the town");
        expect_drawn({town.place.continent, town.boat}, "~=", "the boat's tile");
        expect_drawn({town.place.continent, town.gate}, open_land, "the Town Gate tile");
    }

    void expect_count(const TileSet& tiles, std::string_view what, int fewest, int most) {
        const auto count = static_cast<int>(tiles.tiles().size());
        if (count >= fewest && count <= most) return;
        report(fmt::format("must have from {} to {} {}, not {}", fewest, most, what, count));
    }

    void inspect_continent(int id) {
        const Continent& continent = world_.continents[id];
        const Ground& ground = continent.ground;
        subject_ = {.key = "continents", .index = id, .sign = 0};
        for (const Sign& sign : continent.signs) {
            claim({id, sign.at}, "s", "the sign");
            expect_text(sign.text, "the text", max_sign_bytes);
            ++*subject_.sign;
        }
        subject_.sign.reset();
        expect_text(continent.name, "the name", max_name_bytes);
        expect_drawn({id, continent.arrival}, "~", "the arrival");
        expect_count(ground.all("$"), "chest sites", min_chest_sites, max_chest_sites);
        expect_count(ground.all("m"), "foes", 0, max_foe_sites);
        expect_count(ground.all("s"), "signs", 0, max_signs);
        if (scepter_tiles(ground).empty()) report("has no grass to hide the scepter under");
        for (const Tile tile : (ground.all("sTCHWAP") - claimed_[id]).tiles()) {
            report(fmt::format(R"(nothing listed accounts for the "{}" at {})",
                               letter_of(ground[tile]), words_for(tile)),
                   tile.y);
        }
    }

    void inspect_lairs(int id) {
        subject_ = {.key = "continents", .index = id};
        const auto villains = std::ranges::count(tables_.villains, id, &Villain::continent);
        expect_count(world_.continents[id].ground.all("C"), "castles for its villains",
                     static_cast<int>(villains), castle_count);
    }

    void inspect_reach(int id) {
        subject_ = {.key = "continents", .index = id};
        const std::vector<Tile> missed = out_of_reach(world_, id).tiles();
        if (missed.empty()) {
            return expect_count(building_sites(world_, id),
                                "chest sites where a dwelling would bar no way",
                                buildings_per_continent, max_chest_sites);
        }
        const Tile tile = missed.front();
        report(fmt::format(R"(the "{}" at {} cannot be reached on foot or by boat ({} in all))",
                           letter_of(world_[{id, tile}]), words_for(tile), missed.size()),
               tile.y);
    }

    const World& world_;
    const Tables& tables_;
    WorldFault subject_;  ///< What is being inspected.
    std::optional<WorldFault> fault_;
    std::array<TileSet, continent_count> claimed_;
};

}  // namespace

std::optional<WorldFault> find_fault(const World& world, const Tables& tables) {
    return WorldInspector(world, tables).first_fault();
}

}  // namespace regalia::bounty::adventure
