#include "bounty/screens/adventure/journey.h"

#include <fmt/core.h>

#include <utility>

#include "bounty/adventure/sight.h"

namespace regalia::bounty::adventure {
namespace {

/// Each place tried costs a search, and a fog goal is planned for at every step.
constexpr std::size_t max_lookouts_tried = 24;

/// How much farther from a goal in the fog the hero will go, in tiles, to look for a way round.
constexpr float longest_detour = 3;

constexpr int spare_blind_steps = 6;

/// Two arrows struck this close together make one diagonal step.
constexpr float chord_seconds = 0.05F;
constexpr float seconds_before_repeating = 0.25F;

constexpr std::array<std::pair<SDL_Keycode, Direction>, 16> step_keys{{
    {SDLK_UP, Direction::north},
    {SDLK_KP_8, Direction::north},
    {SDLK_RIGHT, Direction::east},
    {SDLK_KP_6, Direction::east},
    {SDLK_DOWN, Direction::south},
    {SDLK_KP_2, Direction::south},
    {SDLK_LEFT, Direction::west},
    {SDLK_KP_4, Direction::west},
    {SDLK_PAGEUP, Direction::north_east},
    {SDLK_KP_9, Direction::north_east},
    {SDLK_PAGEDOWN, Direction::south_east},
    {SDLK_KP_3, Direction::south_east},
    {SDLK_END, Direction::south_west},
    {SDLK_KP_1, Direction::south_west},
    {SDLK_HOME, Direction::north_west},
    {SDLK_KP_7, Direction::north_west},
}};

float distance(Tile one, Tile other) {
    return (centre_of(one) - centre_of(other)).length();
}

bool is_open_going(const State& state, Tile tile) {
    const std::optional<Sight> sight = sight_of(state, state.here(tile));
    if (!sight || state.hero.mount == Mount::air) return sight.has_value();
    const bool afloat = state.hero.mount == Mount::boat;
    const bool suits =
        sight->terrain == Terrain::bridge ||
        (afloat ? sight->terrain == Terrain::water
                : sight->terrain == Terrain::grass || sight->terrain == Terrain::desert);
    return suits && sight->feature == Feature::none && !sight->foe;
}

/// The tiles from which the hero would see into the fog, nearest to the goal first.
std::vector<Tile> lookouts(const State& state, Tile goal) {
    const TileSet& explored = state.land().explored;
    const TileSet edge = (explored.widened() - explored).widened().widened() & explored;
    std::vector<Tile> tiles = edge.tiles();
    std::erase_if(tiles, [&](Tile tile) {
        return distance(tile, goal) > distance(state.hero.place.tile, goal) + longest_detour ||
               !is_open_going(state, tile);
    });
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return distance(tile, goal); });
    tiles.resize(std::min(tiles.size(), max_lookouts_tried));
    return tiles;
}

/// Any part of a castle stands for its gate.
Tile gate_for(const State& state, Tile wall) {
    for (const Direction direction : all_directions) {
        const Terrain beside = state.world()[state.here(wall + direction)];
        if (beside == Terrain::castle_gate || beside == Terrain::home_gate) return wall + direction;
    }
    return wall;
}

std::string_view novelty_in(const Sight& sight) {
    static constexpr auto features =
        name_list("", "a chest", "an artifact", "a dwelling", "a cave");
    if (sight.foe) return "a wandering band";
    switch (sight.terrain) {
        case Terrain::town: return "a town";
        case Terrain::castle_gate: return "a castle’s gate";
        case Terrain::alcove: return "a wizard’s tower";
        case Terrain::sign: return "a signpost";
        default: return features[index_of(sight.feature)];
    }
}

/// Nothing, if the journey should go on.
std::string reason_to_stop(const State& state, const Journey& journey,
                           const std::optional<Way>& route) {
    const bool nearly_there = route && !journey.blind_steps && route->steps <= view_radius;
    for (const Tile tile : (state.land().explored - journey.seen).tiles()) {
        const std::string_view novelty = novelty_in(*sight_of(state, state.here(tile)));
        if (!novelty.empty() && !state.land().orb && !nearly_there)
            return fmt::format("You sight {}.", novelty);
    }
    if (!route) return "You can see no way on.";
    if (!journey.blind_steps || route->legs.empty()) return "";

    // The player was shown no cost for this journey, so it must not run one up.
    if (journey.steps_taken >= *journey.blind_steps) return "You have found no short way there.";
    const Leg& next = route->legs.front();
    const bool into_desert =
        next.mount == Mount::foot && state.world()[state.here(next.tile)] == Terrain::desert;
    return into_desert && journey.steps_taken > 0 ? "Desert lies ahead, and each step takes a day."
                                                  : "";
}

std::optional<Direction> direction_of(Tile push) {
    const Tile unit{std::clamp(push.x, -1, 1), std::clamp(push.y, -1, 1)};
    const auto* const found = std::ranges::find(all_directions, unit, offset_of);
    return found == all_directions.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<Way> route_toward(const State& state, Tile goal) {
    if (is_known(state, state.here(goal))) {
        const bool is_wall = terrain_at(state, state.here(goal)) == Terrain::castle_wall;
        if (is_wall) goal = gate_for(state, goal);
        if (const std::optional<Route> route = plan_route(state, goal)) return Way{*route};
        if (!is_wall) return std::nullopt;
        goal = doorstep_of(goal);  // The way round to it is still in the fog.
    }
    for (const Tile lookout : lookouts(state, goal)) {
        if (const std::optional<Route> route = plan_route(state, lookout)) return Way{*route, true};
    }
    return std::nullopt;
}

void travel_to(Quest& quest, Tile goal) {
    const State& state = quest.state();
    const std::optional<Way> way = route_toward(state, goal);
    if (!way) return quest.message.show("You know of no way there.");
    quest.journey = {goal, state.land().explored};
    if (way->blind) {
        quest.journey->blind_steps =
            2 * steps_between(state.hero.place.tile, goal) + spare_blind_steps;
    }
    quest.paused = false;
}

void travel_on(Quest& quest) {
    if (!quest.journey || !quest.is_ready_to_step()) return;
    const State& state = quest.state();
    Journey& journey = *quest.journey;
    const std::optional<Way> route = route_toward(state, journey.goal);
    const std::string reason = reason_to_stop(state, journey, route);
    if (!reason.empty()) quest.message.show(reason);
    if (!reason.empty() || route->legs.empty()) return quest.journey.reset();

    journey.seen = state.land().explored;
    ++journey.steps_taken;
    quest.submit(route->legs.front().command);
}

void StepKeys::follow(ui::Gui& gui, Quest& quest) {
    Tile held;
    seconds_since_struck_ += gui.seconds();
    for (const auto& [key, direction] : step_keys) {
        if (gui.input().is_held(key)) held = held + direction;
        if (gui.take_key(key)) {
            if (struck_ == Tile{}) seconds_since_struck_ = 0;
            struck_ = struck_ + direction;
            repeating_ = true;
        }
        gui.take_repeating_key(key);
    }
    const bool tapped = struck_ != Tile{};
    if (!tapped && (held == Tile{} || !repeating_)) return;
    gui.keep_moving();
    quest.journey.reset();
    quest.paused = false;
    if (!quest.is_ready_to_step() ||
        seconds_since_struck_ < (tapped ? chord_seconds : seconds_before_repeating)) {
        return;
    }

    const std::optional<Direction> direction =
        direction_of({struck_.x + held.x, struck_.y + held.y});
    struck_ = {};
    // A key that is still down from before a refusal or a dialog must be struck again.
    if (direction && (quest.submit(step(*direction)) || quest.state().pending)) repeating_ = false;
}

}  // namespace regalia::bounty::adventure
