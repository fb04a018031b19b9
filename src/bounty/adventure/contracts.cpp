#include "bounty/adventure/contracts.h"

#include <algorithm>

#include "bounty/adventure/queries.h"

namespace regalia::bounty::adventure {
namespace {

std::optional<int> next_filled_slot(const Contracts& contracts) {
    for (int turn = 1; turn <= contract_slots; ++turn) {
        const int slot = (contracts.cursor + turn) % contract_slots;
        if (contracts.slots[slot]) return slot;
    }
    return std::nullopt;
}

}  // namespace

int villains_caught(const State& state) {
    return static_cast<int>(std::ranges::count(state.contracts.caught, true));
}

std::optional<int> next_contract(const State& state) {
    const std::optional<int> slot = next_filled_slot(state.contracts);
    return slot ? state.contracts.slots[*slot] : std::nullopt;
}

std::optional<int> castle_of(const State& state, int villain) {
    for (int id = 0; id < castle_count; ++id) {
        if (state.castles[id].holder.villain == villain) return id;
    }
    return std::nullopt;
}

std::optional<int> located_castle(const State& state, int villain) {
    return state.contracts.located[villain] ? castle_of(state, villain) : std::nullopt;
}

Refusal check_contract(const State& state) {
    if (!next_contract(state)) return "Every villain has been caught.";
    return std::nullopt;
}

void take_contract(State& state, Events events) {
    Contracts& contracts = state.contracts;
    contracts.cursor = *next_filled_slot(contracts);
    contracts.held = contracts.slots[contracts.cursor];
    events.add(ContractTaken{*contracts.held});
}

void catch_villain(State& state, Events events) {
    Contracts& contracts = state.contracts;
    const int villain = *contracts.held;
    const int reward = state.tables().villains[villain].reward;
    gain(state.hero.gold, reward);
    contracts.caught[villain] = true;
    contracts.held.reset();
    std::optional<int>& slot = contracts.slots[contracts.cursor];
    slot.reset();
    if (contracts.next_villain < villain_count) slot = contracts.next_villain++;
    events.add(VillainCaught{villain, reward});
}

}  // namespace regalia::bounty::adventure
