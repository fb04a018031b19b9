#include "bounty/battle/damage.h"

#include <algorithm>

namespace regalia::bounty::battle {
namespace {

// Damage is multiplied by (attacker's skill + 5 - target's skill) / 10.
constexpr int even_skill = 5;
constexpr int skill_divisor = 10;

/// The counts are those from before the exchange began, so a stack answers at its full size.
struct Blow {
    EventKind kind{};
    UnitId attacker{};
    UnitId target{};
    int attackers = 0;
    int defenders = 0;
};

Roll roll_for(Battle& battle, UnitId attacker, DamageRange range,
              const std::optional<Roll>& fixed) {
    if (fixed) return *fixed;
    const bool halves =
        battle[attacker].figures.has(Ability::halve) && battle.random.percent(halving_percent);
    return {battle.random.between(range.low, range.high), halves};
}

std::int64_t half_as_much_again(std::int64_t damage) {
    return damage + damage / 2;
}

/// Every step rounds down, so their order matters.
std::int64_t damage_of(const Battle& battle, const Blow& blow, int each) {
    const int skill =
        battle[blow.attacker].figures.skill + even_skill - battle[blow.target].figures.skill;
    std::int64_t damage = std::int64_t{each} * blow.attackers * skill / skill_divisor;
    if (side_of(blow.attacker) == Side::hero) {
        const Morale morale = morale_of(battle, blow.attacker);
        if (morale == Morale::low) damage /= 2;
        if (morale == Morale::high) damage = half_as_much_again(damage);
        if (battle.hero.artifacts.has(Artifact::sword)) damage = half_as_much_again(damage);
    }
    if (side_of(blow.target) == Side::hero && battle.hero.artifacts.has(Artifact::shield)) {
        damage = damage / 4 * 3;
    }
    return damage;
}

/// Takes `total` hit points, the old injury among them, from a stack. Returns the kills.
int wound(Battle& battle, UnitId target, std::int64_t total) {
    Unit& unit = battle[target];
    const int hit_points = unit.figures.hit_points;
    int kills = unit.count;
    unit.injury = 0;
    if (total < unit.count * hit_points) {
        kills = static_cast<int>(total) / hit_points;
        unit.injury = static_cast<std::int16_t>(static_cast<int>(total) % hit_points);
    } else {
        battle.living.remove(target);
        battle.occupied.remove(unit.cell);
    }
    unit.count -= kills;
    if (side_of(target) == Side::hero) battle.followers_killed += kills;
    return kills;
}

void report_wound(const Battle& battle, const Event& event, Events events) {
    events.add(event);
    if (event.count == 0) events.add(event_of(EventKind::destroyed, battle, event.unit));
}

void absorb(Battle& battle, UnitId ghosts, int kills, Events events) {
    Unit& unit = battle[ghosts];
    const int gained = grown(unit.count, kills) - unit.count;
    unit.count += gained;
    if (gained > 0) events.add(event_of(EventKind::absorbed, battle, ghosts, gained));
}

void drain(Battle& battle, UnitId vampires, std::int64_t blood, Events events) {
    Unit& unit = battle[vampires];
    const Unit before = unit;
    unit.count = grown(unit.count, blood / unit.figures.hit_points);
    if (before.count + blood / unit.figures.hit_points > unit.initial_count) {
        unit.count = std::max(unit.initial_count, before.count);  // Clones are not cut back.
        unit.injury = 0;
    }
    if (unit.count == before.count && unit.injury == before.injury) return;
    events.add(event_of(EventKind::drained, battle, vampires, unit.count - before.count));
}

void land(Battle& battle, const Blow& blow, Roll roll, Events events) {
    const Unit& attacker = battle[blow.attacker];
    const Unit& target = battle[blow.target];
    const std::int64_t hit_points = target.figures.hit_points;
    const int halved = roll.halves ? (target.count + 1) / 2 : 0;
    const std::int64_t damage = damage_of(battle, blow, roll.damage) + hit_points * halved;
    const std::int64_t total = damage + target.injury;
    const int kills = wound(battle, blow.target, total);

    if (events.listening()) {
        Event event = event_of(blow.kind, battle, blow.target, kills);
        event.damage = damage;
        event.halved = roll.halves;
        event.attacker = blow.attacker;
        event.from = attacker.cell;
        report_wound(battle, event, events);
    }

    if (attacker.count == 0) return;  // A destroyed stack answers, but stays dead.
    if (attacker.figures.has(Ability::absorb)) absorb(battle, blow.attacker, kills, events);
    if (attacker.figures.has(Ability::drain)) {
        drain(battle, blow.attacker, target.count > 0 ? total : hit_points * blow.defenders,
              events);
    }
}

}  // namespace

void fight(Battle& battle, UnitId attacker, UnitId target, Events events, const FixedRolls& fixed) {
    const int attackers = battle[attacker].count;
    const int defenders = battle[target].count;
    land(battle, {EventKind::struck, attacker, target, attackers, defenders},
         roll_for(battle, attacker, battle[attacker].figures.melee, fixed.blow), events);

    if (battle.retaliated.has(target)) return;
    battle.retaliated.add(target);
    land(battle, {EventKind::retaliated, target, attacker, defenders, attackers},
         roll_for(battle, target, battle[target].figures.melee, fixed.answer), events);
}

void fire(Battle& battle, UnitId attacker, UnitId target, Events events, const FixedRolls& fixed) {
    Unit& unit = battle[attacker];
    --unit.shots;
    const bool ignored =
        unit.figures.has(Ability::magic_shots) && battle[target].figures.has(Ability::immune);
    land(battle, {EventKind::shot, attacker, target, unit.count, battle[target].count},
         ignored ? Roll() : roll_for(battle, attacker, unit.figures.ranged, fixed.blow), events);
    if (ignored) events.add(event_of(EventKind::unharmed, battle, target));
}

void blast(Battle& battle, Spell spell, UnitId target, std::int64_t damage, Events events) {
    const int kills = wound(battle, target, damage + battle[target].injury);
    Event event = event_of(EventKind::blasted, battle, target, kills);
    event.damage = damage;
    event.spell = spell;
    report_wound(battle, event, events);
}

Morale morale_of(const Battle& battle, UnitId unit) {
    if (side_of(unit) != Side::hero || battle.out_of_control.has(unit)) return Morale::normal;
    MoraleGroups company;
    for (const UnitId other : battle.living_of(Side::hero)) {
        company.add(battle[other].figures.group);
    }
    return morale_among(battle[unit].figures.group, company);
}

}  // namespace regalia::bounty::battle
