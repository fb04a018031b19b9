#include "bounty/battle/spells.h"

#include <algorithm>

#include "bounty/battle/actions.h"
#include "bounty/battle/damage.h"

namespace regalia::bounty::battle {
namespace {

void clone(Battle& battle, UnitId target, Events events) {
    Unit& unit = battle[target];
    // The injury counts towards the clones, and what is left over is the new injury.
    const int points = potency_of(battle, Spell::clone) + unit.injury;
    const int gained = grown(unit.count, points / unit.figures.hit_points) - unit.count;
    unit.count += gained;
    unit.injury = static_cast<std::int16_t>(points % unit.figures.hit_points);
    events.add(event_of(EventKind::cloned, battle, target, gained));
}

void resurrect(Battle& battle, UnitId target, Events events) {
    Unit& unit = battle[target];
    const int power = potency_of(battle, Spell::resurrect);
    const int raised = std::clamp(unit.initial_count - unit.count, 0, power);
    unit.count += raised;
    if (raised < power) unit.injury = 0;
    events.add(event_of(EventKind::resurrected, battle, target, raised));
}

void take_effect(Battle& battle, const Command& command, UnitId target, Events events) {
    switch (command.spell) {
        case Spell::clone: return clone(battle, target, events);
        case Spell::resurrect: return resurrect(battle, target, events);
        case Spell::teleport:
            return relocate(battle, target, command.destination, EventKind::teleported, events);
        case Spell::freeze:
            battle.frozen.add(target);
            return events.add(event_of(EventKind::frozen, battle, target));
        default:
            return blast(battle, command.spell, target, potency_of(battle, command.spell), events);
    }
}

}  // namespace

Refusal check_spell(const Battle& battle, Spell spell) {
    if (!is_combat_spell(spell)) return "that spell cannot be cast in battle";
    if (!battle.hero.knows_magic) return "the hero has not been taught magic";
    if (battle.hero.spells[spell] == 0) return "the hero has no charge of that spell";
    if (battle.has_cast) return "only one spell can be cast in a round";
    return std::nullopt;
}

Refusal check_spell_target(const Battle& battle, Spell spell, Cell cell) {
    const std::optional<UnitId> target = battle.unit_at(cell);
    if (!target) return "there is no stack there";
    if (spell == Spell::teleport) return std::nullopt;
    const bool helps = spell == Spell::clone || spell == Spell::resurrect;
    if (helps && side_of(*target) != Side::hero) return "that spell is for the hero's own stacks";
    if (!helps && side_of(*target) != Side::enemy) return "that spell is for enemies";
    return std::nullopt;
}

bool affects(Spell spell, const Unit& unit) {
    if (unit.figures.has(Ability::immune)) return false;
    return spell != Spell::turn_undead || unit.figures.has(Ability::undead);
}

int potency_of(const Battle& battle, Spell spell) {
    return battle.spell_strengths[index_of(spell)] * battle.hero.spell_power;
}

void cast(Battle& battle, const Command& command, Events events) {
    ++battle.steps;
    --battle.hero.spells[command.spell];
    if (battle.troop_cast) {
        battle.acted.add(battle.acting);
    } else {
        battle.has_cast = true;
    }

    const UnitId target = *battle.unit_at(command.cell);
    Event event = event_of(EventKind::cast, battle, target);
    event.spell = command.spell;
    events.add(event);
    if (!affects(command.spell, battle[target])) {
        return events.add(event_of(EventKind::unharmed, battle, target));
    }
    take_effect(battle, command, target, events);
    end_if_decided(battle, events);
}

}  // namespace regalia::bounty::battle
