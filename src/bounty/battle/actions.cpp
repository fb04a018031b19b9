#include "bounty/battle/actions.h"

#include "bounty/battle/damage.h"

namespace regalia::bounty::battle {
namespace {

void finish_action(Battle& battle) {
    ++battle.steps;
    battle.acted.add(battle.acting);
}

}  // namespace

void walk(Battle& battle, Cell cell, Events events) {
    ++battle.steps;
    relocate(battle, battle.acting, cell, EventKind::walked, events);
    if (--battle[battle.acting].moves == 0) battle.acted.add(battle.acting);
}

void fly(Battle& battle, Cell cell, Events events) {
    ++battle.steps;
    relocate(battle, battle.acting, cell, EventKind::flew, events);
    battle.flown.add(battle.acting);
}

void attack(Battle& battle, UnitId target, Events events) {
    finish_action(battle);
    fight(battle, battle.acting, target, events);
    end_if_decided(battle, events);
}

void shoot(Battle& battle, UnitId target, Events events) {
    finish_action(battle);
    fire(battle, battle.acting, target, events);
    end_if_decided(battle, events);
}

void pass(Battle& battle, Events events) {
    finish_action(battle);
    events.add(event_of(EventKind::passed, battle, battle.acting));
}

void wait(Battle& battle, Events events) {
    if (battle.waited.has(battle.acting)) return pass(battle, events);
    ++battle.steps;
    battle.waited.add(battle.acting);
    events.add(event_of(EventKind::waited, battle, battle.acting));
}

void relocate(Battle& battle, UnitId unit, Cell cell, EventKind how, Events events) {
    const Cell from = battle[unit].cell;
    battle.occupied = (battle.occupied - Cells{from}) | Cells{cell};
    battle[unit].cell = cell;
    if (!events.listening()) return;
    Event event = event_of(how, battle, unit);
    event.from = from;
    events.add(event);
}

bool can_fly(const Battle& battle) {
    return battle[battle.acting].figures.has(Ability::fly) && !battle.flown.has(battle.acting);
}

void end_battle(Battle& battle, Ending ending, Events events) {
    battle.ending = ending;
    events.add({.kind = EventKind::ended, .amount = index_of(ending)});
}

void end_if_decided(Battle& battle, Events events) {
    if (battle.living_of(Side::hero).empty()) return end_battle(battle, Ending::wiped_out, events);
    if (battle.living_of(Side::enemy).empty()) end_battle(battle, Ending::victory, events);
}

}  // namespace regalia::bounty::battle
