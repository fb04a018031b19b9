#include "bounty/battle/turns.h"

#include "bounty/battle/actions.h"
#include "bounty/battle/combat_ai.h"
#include "bounty/battle/stalemate.h"

namespace regalia::bounty::battle {
namespace {

void regenerate(Battle& battle, Events events) {
    for (const UnitId id : battle.living& battle.regenerating) {
        const int healed = battle[id].injury;
        battle[id].injury = 0;
        if (healed > 0) events.add(event_of(EventKind::regenerated, battle, id, healed));
    }
}

void end_round(Battle& battle, Events events) {
    for (const UnitId id : battle.frozen& battle.living) {
        events.add(event_of(EventKind::thawed, battle, id));
    }
    battle.frozen = {};
    battle.has_cast = false;
    note_progress(battle);
    if (battle.progress.idle_rounds >= stalemate_rounds) {
        return end_battle(battle, Ending::stalemate, events);
    }
    ++battle.round;
    events.add({.kind = EventKind::round_began, .amount = battle.round});
}

void begin_turn(Battle& battle, Side side) {
    battle.acted = battle.waited = battle.flown = {};
    battle.retaliated = battle.retaliated - units_of(side);
    for (const UnitId id : battle.living_of(side)) battle[id].moves = battle[id].figures.moves;
}

void test_control(Battle& battle, Events events) {
    const UnitId id = battle.acting;
    const bool lost =
        is_out_of_control(battle[id].count, battle[id].figures, battle.hero.leadership);
    if (lost == battle.out_of_control.has(id)) return;
    battle.out_of_control =
        lost ? battle.out_of_control | Units{id} : battle.out_of_control - Units{id};
    events.add(event_of(lost ? EventKind::lost_control : EventKind::regained_control, battle, id));
}

}  // namespace

bool obeys(const Battle& battle) {
    return side_of(battle.acting) == Side::hero && !battle.out_of_control.has(battle.acting);
}

void call_next_stack(Battle& battle, Events events) {
    Side side = side_of(battle.acting);
    if ((battle.living_of(side) - battle.acted).empty()) {
        regenerate(battle, events);
        if (side == Side::enemy) end_round(battle, events);
        if (battle.ending) return;
        side = opponent_of(side);
        begin_turn(battle, side);
    }
    const Units pending = battle.living_of(side) - battle.acted;
    const Units fresh = pending - battle.waited;
    battle.acting = (fresh.empty() ? pending : fresh).first();
    if (side == Side::hero) test_control(battle, events);
}

void play_until_order(Battle& battle, Events events) {
    while (!battle.ending) {
        call_next_stack(battle, events);
        if (battle.ending || obeys(battle)) return;
        play_stack(battle, events);
    }
}

}  // namespace regalia::bounty::battle
