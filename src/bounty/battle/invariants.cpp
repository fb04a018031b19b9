#include "bounty/battle/invariants.h"

#include <string>

#include "bounty/battle/stalemate.h"
#include "bounty/battle/turns.h"
#include "core/expect.h"

namespace regalia::bounty::battle {
namespace {

// Far more than play can reach, and far enough from overflow.
constexpr std::int64_t max_tally = std::int64_t{1} << 50;

void verify_unit(const Unit& unit) {
    verify(unit.figures);
    expect_within("initial_count", unit.initial_count, 0, max_stack_count);
    expect_within("count", unit.count, 0, unit.initial_count > 0 ? max_stack_count : 0);
    expect_within("injury", unit.injury, 0, unit.count > 0 ? unit.figures.hit_points - 1 : 0);
    expect_within("cell", index_of(unit.cell), 0, cell_count - 1);
    expect_within("moves", unit.moves, 0, unit.figures.moves);
    expect_within("shots", unit.shots, 0, unit.figures.shots);
}

void verify_field(const Battle& battle) {
    Units living;
    Units regenerating;
    Cells occupied;
    for (const UnitId id : all_units) {
        const Unit& unit = battle[id];
        blaming("units[" + std::to_string(index_of(id)) + "]", [&] {
            verify_unit(unit);
            expect_that(unit.count == 0 || !(occupied | battle.obstacles).has(unit.cell),
                        "stands on an obstacle or another stack");
        });
        if (unit.figures.has(Ability::regenerate)) regenerating.add(id);
        if (unit.count == 0) continue;
        living.add(id);
        occupied.add(unit.cell);
    }
    expect_that(battle.living == living, "living: does not match the units");
    expect_that(battle.regenerating == regenerating, "regenerating: does not match the units");
    expect_that(battle.occupied == occupied, "occupied: does not match the units");
    expect_that((battle.obstacles - all_cells).empty(), "obstacles: one is off the field");
    expect_that(!battle.siege || (siege_walls - battle.obstacles).empty(),
                "obstacles: a siege must have its walls");
}

void verify_turn(const Battle& battle) {
    const Units marked = battle.retaliated | battle.acted | battle.waited | battle.flown;
    expect_that((marked - all_units).empty(), "a stack that does not exist is marked");
    expect_that((battle.out_of_control - units_of(Side::hero)).empty(),
                "out_of_control: only the hero's stacks can be");
    expect_that((battle.frozen - units_of(Side::enemy)).empty(),
                "frozen: only the enemy's stacks can be");
    expect_within("acting", index_of(battle.acting), 0, unit_count - 1);
    if (battle.ending) return;

    expect_that((battle.living - battle.acted).has(battle.acting) && obeys(battle),
                "acting: must be a stack that awaits the hero's order");
    for (const UnitId id : battle.living_of(Side::hero) - battle.acted) {
        expect_that(battle[id].moves > 0, "a stack that has yet to act has no moves");
    }
}

void verify_ending(const Battle& battle) {
    const bool hero_stands = !battle.living_of(Side::hero).empty();
    const bool enemy_stands = !battle.living_of(Side::enemy).empty();
    expect_that((battle.ending == Ending::wiped_out) == !hero_stands &&
                    battle.won() == (hero_stands && !enemy_stands),
                "ending: does not match the stacks that are left");
}

void verify_numbers(const Battle& battle) {
    expect_within("hero.leadership", battle.hero.leadership, 0, max_leadership);
    expect_within("hero.spell_power", battle.hero.spell_power, 0, max_spell_power);
    blaming("hero.spells", [&] { verify(battle.hero.spells); });
    for (const int strength : battle.spell_strengths) {
        expect_within("spell_strengths", strength, 0, max_spell_strength);
    }
    expect_within("round", battle.round, 1, max_tally);
    expect_within("steps", battle.steps, 0, max_tally);
    expect_within("followers_killed", battle.followers_killed, 0, max_tally);
    expect_within("spoils", battle.spoils, 0, max_tally);
    expect_within("progress.idle_rounds", battle.progress.idle_rounds, 0, stalemate_rounds);
}

}  // namespace

void verify(const Battle& battle) {
    verify_field(battle);
    verify_turn(battle);
    verify_ending(battle);
    verify_numbers(battle);
}

}  // namespace regalia::bounty::battle
