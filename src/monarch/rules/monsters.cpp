#include "monarch/rules/monsters.h"

#include <utility>

#include "monarch/rules/combat.h"
#include "monarch/rules/movement.h"
#include "monarch/rules/works.h"

namespace regalia::monarch {
namespace {

constexpr int shortest_walk = 10;
constexpr int longest_walk = 29;
constexpr int rest_percent = 55;
constexpr int longest_rest = 10;

/// The rules ask for "some momentum" and give no figure.
constexpr int veer_percent = 12;

using Ways = FixedVector<Direction, 4>;

bool can_roam(const Board& board, Tile tile) {
    return board.passable().contains(tile) && board[tile].terrain != Terrain::gate;
}

Ways ways_open_to(const State& state, const Unit& monster) {
    Ways ways;
    for (const Direction direction : straight_directions) {
        if (can_roam(state.board, monster.at + direction)) ways.push_back(direction);
    }
    return ways;
}

Direction any_of(Random& random, const Ways& ways) {
    return ways[random.below(static_cast<int>(ways.size()))];
}

/// Strikes the enemy that the monster faces, even on a tile that it could not walk onto.
bool strike_back(State& state, Unit& monster, Events events) {
    if (enemy_beside(state, monster) != monster.facing) return false;
    fight(state, monster, *state.units.at(monster.at + monster.facing), events);
    monster.wandering.loses_next_tick = monster.alive();
    return true;
}

void gnaw(State& state, Unit& monster, Events events) {
    if (strike_back(state, monster, events)) return;
    for (const Direction direction : clockwise_from(monster.facing)) {
        const Tile tile = monster.at + direction;
        if (state.board[tile].terrain != Terrain::barricade) continue;
        monster.facing = direction;
        events.add(event_of(EventKind::work, monster, tile));
        wear_barricade(state, monster, tile, 1, events);
        return;
    }
}

/// A resting monster is an idle unit like any other, but strikes at a monster's pace.
void rest(State& state, Unit& monster, Events events) {
    --monster.wandering.rest_left;
    if (engage_enemy_beside(state, monster, events)) {
        monster.wandering.loses_next_tick = monster.alive();
    }
}

void begin_walk(State& state, Unit& monster, const Ways& ways) {
    monster.wandering.steps_left =
        static_cast<std::uint8_t>(state.random.between(shortest_walk, longest_walk));
    // A monster that is being fought does not wander off.
    if (enemy_beside(state, monster) != monster.facing) monster.facing = any_of(state.random, ways);
}

void turn_aside(State& state, Unit& monster, const Ways& ways) {
    monster.facing = any_of(state.random, ways);
    monster.wandering.loses_next_tick = true;
}

void count_step(State& state, Unit& monster) {
    Wandering& wandering = monster.wandering;
    if (--wandering.steps_left == 0) {
        if (state.random.percent(rest_percent)) {
            wandering.rest_left = static_cast<std::uint8_t>(state.random.between(0, longest_rest));
        }
    } else if (state.random.percent(veer_percent)) {
        monster.facing = turned(monster.facing, state.random.percent(50) ? 2 : 6);
        wandering.loses_next_tick = true;
    }
}

void walk(State& state, Unit& monster, const Ways& ways, Events events) {
    if (is_diagonal(monster.facing) || !can_roam(state.board, monster.at + monster.facing)) {
        if (!strike_back(state, monster, events)) turn_aside(state, monster, ways);
        return;
    }
    switch (push_ahead(state, monster, events)) {
        case Push::moved: return count_step(state, monster);
        case Push::held_up: return turn_aside(state, monster, ways);
        case Push::fought: monster.wandering.loses_next_tick = monster.alive(); return;
        case Push::absorbed: return;
    }
}

}  // namespace

void count_cave(State& state, Tile cave, Events events) {
    const int count = state.board[cave].value;
    if (count < cave_spawn_count) return state.board.set_value(cave, count + cave_count_per_pass);

    state.board.set_value(cave, count - cave_spawn_count);
    if (state.units.at(cave) != nullptr || state.units.full()) return;
    const Unit& monster = state.units.add(Side::monsters, cave, monster_strength);
    events.add(event_of(EventKind::monster_born, monster, cave, monster_strength));
}

void act_as_monster(State& state, Unit& monster, Events events) {
    if (std::exchange(monster.wandering.loses_next_tick, false)) return;
    const Ways ways = ways_open_to(state, monster);
    if (ways.empty()) return gnaw(state, monster, events);
    if (monster.wandering.rest_left > 0) return rest(state, monster, events);
    if (monster.wandering.steps_left == 0) return begin_walk(state, monster, ways);
    walk(state, monster, ways, events);
}

}  // namespace regalia::monarch
