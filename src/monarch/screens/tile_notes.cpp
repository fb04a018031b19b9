#include "monarch/screens/tile_notes.h"

#include <fmt/core.h>

#include "monarch/rules/bases.h"
#include "monarch/rules/forecast.h"
#include "monarch/rules/upkeep.h"
#include "monarch/rules/works.h"
#include "monarch/screens/look.h"
#include "monarch/screens/words.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

std::string owned(const State& state, Side side, std::string_view thing) {
    if (side == player_side) return fmt::format("Your {}", thing);
    return fmt::format("{}’s {}{}", title_of(side), thing,
                       state.are_allies(side, player_side) ? " (ally)" : "");
}

void add_release(ui::Card& card, const State& state, Tile tile) {
    const Side side = state.board[tile].owner;
    const Unit* guest = state.units.at(tile);
    if (guest != nullptr && guest->side != side) {
        return card.add("No release while another side stands on it", ui::colors::bad);
    }
    if (guest == nullptr && state.units.full()) {
        return card.add(fmt::format("No release while all {} unit slots are taken", slot_count),
                        ui::colors::bad);
    }
    const std::optional<Release> release = next_release(state, tile);
    if (!release) return card.add("No release in sight: tax takes all its growth", ui::colors::bad);
    card.add(fmt::format("Releases about {} in {}", release->strength, days_for(release->in_ticks)),
             ui::colors::good);
}

ui::Card notes_on_base(const State& state, Tile tile) {
    const Cell cell = state.board[tile];
    ui::Card card{owned(state, cell.owner, "base")};
    card.add(fmt::format("Population {}, growing by {} every 8 days", cell.value,
                         growth_of(state.board, tile)));
    if (state.has_fallen(cell.owner)) return card;
    add_release(card, state, tile);
    if (cell.owner != player_side) return card;

    const TaxObstacle obstacle = tax_obstacle(state, cell.owner);
    if (obstacle != TaxObstacle::none) {
        card.add(std::string(reason_for(obstacle)), ui::colors::bad);
    } else if (!taxed_bases(state, cell.owner).contains(tile)) {
        card.add("No tax: it has no safe route to the castle.", ui::colors::bad);
    }
    return card;
}

ui::Card notes_on_castle(const State& state, Side side) {
    ui::Card card{owned(state, side, "castle")};
    const std::string trouble = tax_trouble(state, side);
    const int rate = tax_rate_of(state.kingdom(side));
    if (!trouble.empty()) {
        card.add(trouble, ui::colors::bad);
    } else if (rate == 0) {
        card.add(state.kingdom(side).tax_rate
                     ? "No tax: the rate is 0."
                     : "No tax: automatic tax rests while funds are high.");
    } else {
        card.add(fmt::format("Taxes {} of {} at rate {}", taxed_bases(state, side).size(),
                             ui::counted(state.board.bases_of(side).size(), "base"), rate));
    }
    if (state.are_enemies(side, player_side)) {
        card.add("Kill its leader to take the whole kingdom.");
    }
    return card;
}

ui::Card notes_on_cave(const State& state, Tile tile) {
    ui::Card card{"Cave"};
    if (const std::optional<Release> monster = next_release(state, tile)) {
        card.add("Next monster in " + days_for(monster->in_ticks), ui::colors::bad);
    }
    card.add("The nearer the next monster, the harder it is to seal");
    return card;
}

ui::Card notes_on_land(const State& state, Tile tile, std::string title) {
    ui::Card card{std::move(title)};
    card.add(is_base_site(state, player_side, tile) ? "A base may be built here"
                                                    : "Too close to a base for another");
    return card;
}

ui::Card brief(std::string title, std::string text) {
    return {std::move(title), "", {{std::move(text)}}};
}

}  // namespace

ui::Card notes_on(const State& state, Tile tile) {
    const Cell cell = state.board[tile];
    switch (cell.terrain) {
        case Terrain::base: return notes_on_base(state, tile);
        case Terrain::castle: return notes_on_castle(state, cell.owner);
        case Terrain::cave: return notes_on_cave(state, tile);
        case Terrain::plain: return notes_on_land(state, tile, "Plain land");
        case Terrain::territory:
            return notes_on_land(state, tile, owned(state, cell.owner, "territory"));
        case Terrain::forest: return brief("Forest", "Walkable; clear it to claim or build on it");
        case Terrain::wasteland:
            return brief("Wasteland", "Walkable; clear it to claim or build on it");
        case Terrain::water:
            return brief("Water", fmt::format("A bridge here costs about {} funds",
                                              ui::grouped(cell.value * new_bridge_cost_per_work)));
        case Terrain::bridge: return brief("Bridge", fmt::format("Durability {}", cell.value));
        case Terrain::broken_bridge:
            return brief(
                "Broken bridge",
                fmt::format("Damage {}: mending costs {} funds, and more to make it strong",
                            cell.value, cell.value * repair_cost_per_work));
        case Terrain::barricade:
            return brief("Barricade", fmt::format("Durability {}", cell.value));
        case Terrain::road: return brief("Road", "Cannot be claimed or built on");
        case Terrain::gate: return brief("Gate", "The only way into a castle");
        case Terrain::wall: return brief("Wall", "Impassable");
        default: return brief("Rock", "Impassable");
    }
}

ui::Card notes_on(const State& state, const Unit& unit) {
    ui::Card card{title_of(unit), icon_of(unit).value_or("")};
    card.add(activity_of(state, unit),
             unit.stall == Stall::none ? ui::colors::ink : ui::colors::bad);
    if (unit.is_monster() || (unit.leader && state.is_home(unit))) return card;
    if (!is_sheltered(state, unit)) {
        card.add(fmt::format("Loses {} a day in the field",
                             ticks_per_day * attrition_of(unit.strength)));
    } else if (upkeep_of(unit.strength) > 0) {
        card.add(fmt::format("Upkeep is {} funds a day", ticks_per_day * upkeep_of(unit.strength)));
    }
    return card;
}

std::string tax_trouble(const State& state, Side side) {
    const TaxObstacle obstacle = tax_obstacle(state, side);
    if (obstacle != TaxObstacle::none) return std::string(reason_for(obstacle));
    if (state.board.bases_of(side).empty()) return "No tax: there are no bases.";
    return taxed_bases(state, side).empty() ? "No tax: no base has a safe route to the castle."
                                            : "";
}

}  // namespace regalia::monarch
