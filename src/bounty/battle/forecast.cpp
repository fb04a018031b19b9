#include "bounty/battle/forecast.h"

#include <algorithm>
#include <vector>

#include "bounty/battle/damage.h"
#include "bounty/battle/spells.h"

namespace regalia::bounty::battle {
namespace {

/// The extremes, those without halving first.
std::vector<Roll> extreme_rolls(const Figures& figures, DamageRange range) {
    std::vector<Roll> rolls{{range.low}, {range.high}};
    if (figures.has(Ability::halve)) {
        rolls.insert(rolls.end(), {{range.low, true}, {range.high, true}});
    }
    return rolls;
}

Span widened(Span span, std::int64_t number) {
    return {std::min(span.low, number), std::max(span.high, number)};
}

void add_harm(std::optional<Harm>& harm, const Event& event) {
    const Span kills{event.amount, event.amount};
    if (!harm) harm = Harm{{event.damage, event.damage}, kills};
    if (event.halved) {
        harm->kills_if_halved = widened(harm->kills_if_halved.value_or(kills), event.amount);
    } else {
        harm->damage = widened(harm->damage, event.damage);
        harm->kills = widened(harm->kills, event.amount);
    }
}

Forecast forecast_from(const std::vector<Event>& events) {
    Forecast forecast;
    for (const Event& event : events) {
        switch (event.kind) {
            case EventKind::struck:
            case EventKind::shot:
            case EventKind::blasted: add_harm(forecast.target, event); break;
            case EventKind::retaliated: add_harm(forecast.retaliation, event); break;
            case EventKind::unharmed: forecast.unharmed = true; break;
            case EventKind::cloned:
            case EventKind::resurrected: forecast.gained = static_cast<int>(event.amount); break;
            default: break;
        }
    }
    return forecast;
}

}  // namespace

Forecast forecast_attack(const Battle& battle, UnitId target) {
    const Figures& ours = battle[battle.acting].figures;
    const Figures& theirs = battle[target].figures;
    std::vector<Event> events;
    for (const Roll blow : extreme_rolls(ours, ours.melee)) {
        for (const Roll answer : extreme_rolls(theirs, theirs.melee)) {
            Battle trial = battle;
            fight(trial, battle.acting, target, Events(events), {blow, answer});
        }
    }
    return forecast_from(events);
}

Forecast forecast_shot(const Battle& battle, UnitId target) {
    const Figures& ours = battle[battle.acting].figures;
    std::vector<Event> events;
    for (const Roll shot : extreme_rolls(ours, ours.ranged)) {
        Battle trial = battle;
        fire(trial, battle.acting, target, Events(events), {shot});
    }
    return forecast_from(events);
}

Forecast forecast_spell(const Battle& battle, Spell spell, UnitId target) {
    const Cell cell = battle[target].cell;
    std::vector<Event> events;
    Battle trial = battle;
    cast(trial, {Action::cast, cell, spell, cell}, Events(events));
    Forecast forecast = forecast_from(events);
    forecast.loses_control =
        forecast.gained > 0 &&
        is_out_of_control(trial[target].count, trial[target].figures, battle.hero.leadership);
    return forecast;
}

}  // namespace regalia::bounty::battle
