#include "bounty/adventure/magic.h"

#include <algorithm>

#include "bounty/adventure/contracts.h"
#include "bounty/adventure/movement.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/recruiting.h"
#include "bounty/adventure/sight.h"

namespace regalia::bounty::adventure {
namespace {

constexpr std::array<int, town_count> town_gate_order{
    0x03, 0x0E, 0x07, 0x10, 0x0C, 0x16, 0x12, 0x15, 0x11, 0x13, 0x0D, 0x05, 0x09,
    0x0F, 0x0B, 0x02, 0x08, 0x00, 0x06, 0x04, 0x01, 0x14, 0x18, 0x0A, 0x17, 0x19};

Stack instant_stack(const State& state) {
    const Rank& rank = rank_of(state);
    return {rank.instant_troop,
            grown(0, std::int64_t{state.hero.spell_power + 1} * rank.instant_factor)};
}

Refusal check_instant_army(const State& state) {
    const Stack stack = instant_stack(state);
    const Figures& figures = state.tables().troops[stack.troop].figures;
    if (state.hero.mount == Mount::air && !figures.has(Ability::carry)) {
        return "Land first: the new troops cannot fly.";
    }
    return check_room(state.hero.army, stack);
}

Refusal check_listed(const std::vector<int>& list, int target) {
    if (std::ranges::count(list, target) == 0) return "You have not been there.";
    return std::nullopt;
}

void build_bridge(State& state, Direction direction, Events events) {
    const std::vector<Tile> span = bridge_span(state, direction);
    for (const Tile tile : span) state.land().bridges.insert(tile);
    events.add(SpellCast{Spell::bridge, static_cast<int>(span.size())});
}

void find_villain(State& state, Events events) {
    const int villain = *state.contracts.held;
    state.contracts.located[villain] = true;
    events.add(VillainLocated{villain, *castle_of(state, villain)});
}

void open_castle_gate(State& state, int castle, Events events) {
    const Place gate = state.world().castles[castle].place;
    transport(state, {gate.continent, doorstep_of(gate.tile)}, Passage::castle_gate, events);
}

void open_town_gate(State& state, int town, Events events) {
    const TownPlan& plan = state.world().towns[town];
    transport(state, {plan.place.continent, plan.gate}, Passage::town_gate, events);
}

void summon_army(State& state, Events events) {
    const Stack stack = instant_stack(state);
    enlist(state.hero.army, stack);
    events.add(ArmyChanged{ArmyChange::summoned, stack});
}

}  // namespace

std::vector<int> town_gate_list(const State& state) {
    std::vector<int> towns;
    for (const int town : town_gate_order) {
        if (state.towns[town].visited) towns.push_back(town);
    }
    return towns;
}

std::vector<int> castle_gate_list(const State& state) {
    std::vector<int> castles;
    for (int castle = 0; castle < castle_count; ++castle) {
        if (state.castles[castle].seen) castles.push_back(castle);
    }
    return castles;
}

int spell_yield(const State& state, Spell spell) {
    if (spell == Spell::instant_army) return instant_stack(state).count;
    if (spell != Spell::time_stop && spell != Spell::raise_control) return 0;
    return state.tables().spells[spell].strength * state.hero.spell_power;
}

bool would_fizzle(const State& state, Spell spell) {
    return (spell == Spell::time_stop || spell == Spell::raise_control) &&
           spell_yield(state, spell) == 0;
}

std::vector<Tile> bridge_span(const State& state, Direction direction) {
    std::vector<Tile> span;
    Tile tile = state.hero.place.tile + direction;
    while (std::ssize(span) < state.tables().spells[Spell::bridge].strength && on_map(tile) &&
           terrain_at(state, state.here(tile)) == Terrain::water) {
        span.push_back(tile);
        tile = tile + direction;
    }
    return span;
}

Refusal check_casting(const State& state, Spell spell) {
    if (is_combat_spell(spell)) return "That spell is for battles.";
    if (!state.hero.knows_magic) return "You have not been taught to cast spells.";
    if (state.hero.spells[spell] == 0) return "You have no charge of that spell.";
    switch (spell) {
        case Spell::find_villain: return state.contracts.held ? Refusal() : "You hold no contract.";
        case Spell::castle_gate:
            return castle_gate_list(state).empty() ? "You have visited no castle." : Refusal();
        case Spell::town_gate:
            return town_gate_list(state).empty() ? "You have visited no town." : Refusal();
        case Spell::instant_army: return check_instant_army(state);
        default: return std::nullopt;
    }
}

Refusal check_cast(const State& state, const Command& command) {
    if (const Refusal refusal = check_casting(state, command.spell)) return refusal;
    switch (command.spell) {
        case Spell::bridge:
            return is_straight(command.direction) ? Refusal()
                                                  : "A bridge runs north, east, south or west.";
        case Spell::castle_gate: return check_listed(castle_gate_list(state), command.target);
        case Spell::town_gate: return check_listed(town_gate_list(state), command.target);
        default: return std::nullopt;
    }
}

void cast(State& state, const Command& command, Events events) {
    const Spell spell = command.spell;
    const int yield = spell_yield(state, spell);
    --state.hero.spells[spell];
    if (spell == Spell::bridge) return build_bridge(state, command.direction, events);
    events.add(SpellCast{spell, yield});
    switch (spell) {
        case Spell::time_stop: return gain(state.calendar.free_steps, yield, max_free_steps);
        case Spell::find_villain: return find_villain(state, events);
        case Spell::castle_gate: return open_castle_gate(state, command.target, events);
        case Spell::town_gate: return open_town_gate(state, command.target, events);
        case Spell::instant_army: return summon_army(state, events);
        case Spell::raise_control: return gain(state.hero.leadership, yield, max_leadership);
        default: return;
    }
}

}  // namespace regalia::bounty::adventure
