#include "bounty/battle/commands.h"

#include "bounty/battle/actions.h"
#include "bounty/battle/combat_ai.h"
#include "bounty/battle/spells.h"
#include "bounty/battle/stalemate.h"
#include "bounty/battle/turns.h"

namespace regalia::bounty::battle {
namespace {

Refusal check_free(const Battle& battle, Cell cell) {
    if (!is_on_field(cell)) return "that cell is off the field";
    if (battle.obstacles.has(cell)) return "that cell is blocked";
    if (battle.occupied.has(cell)) return "a stack stands there";
    return std::nullopt;
}

Refusal check_adjacent(const Battle& battle, Cell cell) {
    if (neighbours(battle[battle.acting].cell).has(cell)) return std::nullopt;
    return "that cell is not next to the stack";
}

Refusal check_hostile(const Battle& battle, Cell cell) {
    const std::optional<UnitId> target = battle.unit_at(cell);
    if (target && battle.hostile_to(battle.acting).has(*target)) return std::nullopt;
    return "there is no enemy there";
}

Refusal check_flying(const Battle& battle) {
    if (!battle[battle.acting].figures.has(Ability::fly)) return "this troop cannot fly";
    if (battle.flown.has(battle.acting)) return "the stack has flown this turn";
    return std::nullopt;
}

Refusal either(Refusal first, Refusal second) {
    return first ? first : second;
}

Refusal check_cast(const Battle& battle, const Command& command) {
    const Refusal refusal = either(check_spell(battle, command.spell),
                                   check_spell_target(battle, command.spell, command.cell));
    if (refusal || command.spell != Spell::teleport) return refusal;
    return check_free(battle, command.destination);
}

void carry_out(Battle& battle, const Command& command, Events events) {
    switch (command.action) {
        case Action::walk: return walk(battle, command.cell, events);
        case Action::attack: return attack(battle, *battle.unit_at(command.cell), events);
        case Action::fly: return fly(battle, command.cell, events);
        case Action::shoot: return shoot(battle, *battle.unit_at(command.cell), events);
        case Action::cast: return cast(battle, command, events);
        case Action::wait: return wait(battle, events);
        case Action::pass: return pass(battle, events);
        case Action::automatic: return play_stack(battle, events);
        case Action::give_up: return end_battle(battle, Ending::gave_up, events);
    }
}

void list_spells(const Battle& battle, std::vector<Command>& commands) {
    for (int index = 0; index < combat_spell_count; ++index) {
        const auto spell = static_cast<Spell>(index);
        if (check_spell(battle, spell)) continue;
        const Cells destinations = spell == Spell::teleport ? battle.free_cells() : Cells{Cell{}};
        for (const Cell cell : battle.occupied) {
            if (check_spell_target(battle, spell, cell)) continue;
            for (const Cell to : destinations) commands.push_back({Action::cast, cell, spell, to});
        }
    }
}

}  // namespace

Refusal check(const Battle& battle, const Command& command) {
    if (battle.ending) return "the battle is over";
    const Cell cell = command.cell;
    if (!is_on_field(cell)) return "that cell is off the field";
    switch (command.action) {
        case Action::walk: return either(check_adjacent(battle, cell), check_free(battle, cell));
        case Action::attack:
            return either(check_hostile(battle, cell), check_adjacent(battle, cell));
        case Action::fly: return either(check_flying(battle), check_free(battle, cell));
        case Action::shoot: return either(check_shooting(battle), check_hostile(battle, cell));
        case Action::cast: return check_cast(battle, command);
        default: return std::nullopt;
    }
}

Refusal check_shooting(const Battle& battle) {
    const Unit& unit = battle[battle.acting];
    if (unit.figures.shots == 0) return "this troop cannot shoot";
    if (unit.shots == 0) return "the stack has no shots left";
    if (!battle.hostile_beside(battle.acting).empty()) return "an enemy is too close to shoot";
    return std::nullopt;
}

void apply(Battle& battle, const Command& command, Events events) {
    if (command.action != Action::automatic) forget_progress(battle);
    carry_out(battle, command, events);
    const bool gives_way = command.action == Action::wait || command.action == Action::automatic;
    if (gives_way || battle.acted.has(battle.acting)) play_until_order(battle, events);
}

std::vector<Command> legal_commands(const Battle& battle) {
    std::vector<Command> commands;
    if (battle.ending) return commands;
    for (const Action action : {Action::walk, Action::attack, Action::fly, Action::shoot}) {
        for (const Cell cell : all_cells) {
            if (!check(battle, {action, cell})) commands.push_back({action, cell});
        }
    }
    list_spells(battle, commands);
    for (const Action action : {Action::wait, Action::pass, Action::automatic, Action::give_up}) {
        commands.push_back({action});
    }
    return commands;
}

// Flattened, so that a whole battle is one function without calls.
[[gnu::flatten]] void play_out(Battle& battle) {
    while (!battle.ending) {
        play_stack(battle, {});
        if (!battle.ending) call_next_stack(battle, {});
    }
}

}  // namespace regalia::bounty::battle
