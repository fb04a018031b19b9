#include "bounty/screens/battle/intent.h"

#include <fmt/core.h>

#include "bounty/battle/actions.h"
#include "bounty/battle/routes.h"
#include "bounty/battle/spells.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"

namespace regalia::bounty::battle {
namespace {

/// Pointing this far from an enemy's centre chooses the side to strike from.
constexpr float deliberate_lean = 0.33F;

Cell striking_cell(const Battle& battle, Cells choices, const Pointing& pointing) {
    const float lean = pointing.lean.length();
    const ui::Point wanted = lean > deliberate_lean ? place_of(pointing.cell) + pointing.lean / lean
                                                    : place_of(battle[battle.acting].cell);
    const auto distance = [&](Cell cell) { return (place_of(cell) - wanted).length(); };
    Cell best = choices.first();
    for (const Cell cell : choices) best = distance(cell) < distance(best) ? cell : best;
    return best;
}

Intent attack_intent(const Battle& battle, UnitId target, const Pointing& pointing) {
    const std::string name = stack_name(battle, target);
    const Refusal no_shot = check_shooting(battle);
    if (!no_shot) {
        return {.text = fmt::format("Shoot {}.", name),
                .commands = {{Action::shoot, pointing.cell}},
                .forecast = forecast_shot(battle, target)};
    }
    Intent intent{.forecast = forecast_attack(battle, target)};
    const Cells choices = striking_cells(battle, target);
    if (choices.empty()) {
        intent.text = sentence(name + " are out of reach this turn");
    } else {
        intent.commands = route_to(battle, striking_cell(battle, choices, pointing));
        const std::string_view approach =
            can_fly(battle) ? "Fly up and strike" : "Walk up and strike";
        intent.text = fmt::format("{} {}.", intent.commands.empty() ? "Strike" : approach, name);
        intent.commands.push_back({Action::attack, pointing.cell});
    }
    if (battle[battle.acting].figures.shots > 0) intent.text += ' ' + sentence(*no_shot);
    return intent;
}

Intent order_intent(const Battle& battle, const Pointing& pointing) {
    if (const std::optional<UnitId> unit = battle.unit_at(pointing.cell)) {
        if (!battle.hostile_to(battle.acting).has(*unit)) return {};
        return attack_intent(battle, *unit, pointing);
    }
    const std::vector<Command> route = route_to(battle, pointing.cell);
    if (route.empty()) return {};
    if (can_fly(battle)) return {"Fly here. A step or a blow can follow.", route};
    const bool last = route.size() == battle[battle.acting].moves;
    return {last ? "Walk here, using every move." : "Walk here, with moves to spare.", route};
}

Intent spell_intent(const Battle& battle, const Aim& aim, Cell cell) {
    if (aim.passenger) {
        const Command command{Action::cast, *aim.passenger, aim.spell, cell};
        if (check(battle, command)) return {};
        return {
            fmt::format("Teleport {} here.", stack_name(battle, *battle.unit_at(*aim.passenger))),
            {command}};
    }
    const std::optional<UnitId> target = battle.unit_at(cell);
    if (!target) return {};
    if (const Refusal refusal = check_spell_target(battle, aim.spell, cell)) {
        return {sentence(*refusal)};
    }
    Intent intent{.text = fmt::format("Cast {} on {}.", title_of(name_of(aim.spell)),
                                      stack_name(battle, *target)),
                  .picks_passenger = aim.spell == Spell::teleport,
                  .forecast = forecast_spell(battle, aim.spell, *target)};
    if (!intent.picks_passenger) intent.commands = {{Action::cast, cell, aim.spell}};
    return intent;
}

}  // namespace

Intent intent_at(const Fight& fight, const Pointing& pointing) {
    if (!fight.awaits_order()) return {};
    if (fight.aim) return spell_intent(fight.battle(), *fight.aim, pointing.cell);
    return order_intent(fight.battle(), pointing);
}

Cells inviting_cells(const Fight& fight) {
    Cells cells;
    for (const Cell cell : all_cells) {
        if (intent_at(fight, {cell}).is_possible()) cells.add(cell);
    }
    return cells;
}

std::string prompt_for(const Fight& fight) {
    const Battle& battle = fight.battle();
    if (fight.automatic) return "Your army is fighting by itself. Escape takes command again.";
    if (fight.playback.is_behind()) return "Click the field or press Space to skip ahead.";
    if (const std::string_view stop = fight.why_not_automatic(); !stop.empty() && !fight.aim) {
        return std::string(stop);
    }
    if (!fight.aim && inviting_cells(fight).empty()) {
        return sentence(stack_name(battle, battle.acting) + " are hemmed in. Wait or pass");
    }
    if (!fight.aim) {
        return fmt::format("Choose a lit cell for {}, or an enemy to {}.",
                           stack_name(battle, battle.acting),
                           check_shooting(battle) ? "strike" : "shoot");
    }
    if (fight.aim->passenger) return "Choose where the stack lands. Escape cancels.";
    return fmt::format("Choose a stack for {}. Escape cancels.",
                       title_of(name_of(fight.aim->spell)));
}

}  // namespace regalia::bounty::battle
