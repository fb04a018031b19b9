#include "bounty/battle/setup.h"

#include "bounty/battle/actions.h"
#include "bounty/battle/stalemate.h"
#include "bounty/battle/turns.h"

namespace regalia::bounty::battle {
namespace {

constexpr int obstacle_percent = 10;
constexpr Cells obstacle_ground = all_cells - column(0) - column(columns - 1);

constexpr std::array<Cell, unit_count> siege_cells{
    cell_at(2, 4), cell_at(3, 4), cell_at(2, 3), cell_at(3, 3), cell_at(1, 3),
    cell_at(2, 0), cell_at(3, 0), cell_at(1, 0), cell_at(4, 0), cell_at(2, 1)};

const Army& army_of(const Setup& setup, Side side) {
    return side == Side::hero ? setup.army : setup.enemy;
}

Units units_in(const Setup& setup) {
    const unsigned hero = (1U << setup.army.size()) - 1;
    const unsigned enemy = (1U << setup.enemy.size()) - 1;
    return Units::from_bits(hero | enemy << army_slots);
}

Cell starting_cell(const Setup& setup, UnitId unit) {
    if (const std::optional<Cell> given = setup.cells[index_of(unit)]) return *given;
    if (setup.siege) return siege_cells[index_of(unit)];
    return cell_at(side_of(unit) == Side::hero ? 0 : columns - 1, slot_of(unit));
}

Cells given_obstacles(const Setup& setup) {
    return setup.obstacles.value_or(Cells()) | (setup.siege ? siege_walls : Cells());
}

bool is_connected(Cells open) {
    Cells reached{open.first()};
    for (Cells before; reached != before;) {
        before = reached;
        reached = spread(reached) & open;
    }
    return reached == open;
}

Cells roll_obstacles(Random& random, Cells occupied) {
    while (true) {
        unsigned rolled = 0;
        for (const Cell cell : obstacle_ground) {
            rolled |= (random.percent(obstacle_percent) ? 1U : 0U) << index_of(cell);
        }
        const Cells obstacles = Cells::from_bits(rolled) - occupied;
        if (is_connected(all_cells - obstacles)) return obstacles;
    }
}

void place(Battle& battle, UnitId id, Stack stack, const Figures& figures, Cell cell) {
    battle[id] = {.count = stack.count,
                  .initial_count = stack.count,
                  .troop = stack.troop,
                  .cell = cell,
                  .moves = figures.moves,
                  .shots = figures.shots,
                  .figures = figures};
    battle.living.add(id);
    battle.occupied.add(cell);
    if (figures.has(Ability::regenerate)) battle.regenerating.add(id);
    if (side_of(id) == Side::hero &&
        is_out_of_control(stack.count, figures, battle.hero.leadership)) {
        battle.out_of_control.add(id);
    }
}

}  // namespace

Refusal check(const Setup& setup) {
    Cells taken;
    for (const UnitId unit : units_in(setup)) {
        const Cell cell = starting_cell(setup, unit);
        if (!is_on_field(cell)) return "a stack is off the field";
        if (given_obstacles(setup).has(cell)) return "a stack stands on an obstacle or a wall";
        if (taken.has(cell)) return "two stacks stand on one cell";
        taken.add(cell);
    }
    return std::nullopt;
}

Battle deploy(const Setup& setup, const TroopTable& troops, const SpellTable& spells) {
    Battle battle{.random = Random(setup.seed),
                  .hero = setup.hero,
                  .siege = setup.siege,
                  .troop_cast = setup.troop_cast,
                  .obstacles = given_obstacles(setup),
                  .spoils = spoils_of(setup.enemy, troops)};
    for (int spell = 0; spell < combat_spell_count; ++spell) {
        battle.spell_strengths[spell] = static_cast<std::int16_t>(spells.rows[spell].strength);
    }
    for (const UnitId id : units_in(setup)) {
        const Stack stack = army_of(setup, side_of(id))[slot_of(id)];
        place(battle, id, stack, troops[stack.troop].figures, starting_cell(setup, id));
    }
    if (!setup.siege && !setup.obstacles) {
        battle.obstacles = roll_obstacles(battle.random, battle.occupied);
    }
    forget_progress(battle);
    return battle;
}

Battle new_battle(const Setup& setup, const TroopTable& troops, const SpellTable& spells,
                  Events events) {
    Battle battle = deploy(setup, troops, spells);
    events.add({.kind = EventKind::round_began, .amount = battle.round});
    for (const UnitId id : battle.out_of_control) {
        events.add(event_of(EventKind::lost_control, battle, id));
    }
    end_if_decided(battle, events);
    play_until_order(battle, events);
    return battle;
}

}  // namespace regalia::bounty::battle
