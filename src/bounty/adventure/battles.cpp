#include "bounty/adventure/battles.h"

#include <algorithm>
#include <vector>

#include "bounty/adventure/castles.h"
#include "bounty/adventure/defeat.h"
#include "bounty/battle/battle.h"

namespace regalia::bounty::adventure {
namespace {

Army& opposing_army(State& state, bool siege) {
    const Pending& pending = *state.pending;
    if (siege) return state.castles[pending.id].army;
    return std::ranges::find(state.land().foes, pending.tile, &Foe::tile)->army;
}

/// Every battle has its own generator, seeded from the adventure's.
std::uint64_t draw_seed(Random& random) {
    constexpr int half_bits = 30;
    const auto high = static_cast<std::uint64_t>(random.below(1 << half_bits));
    return high << half_bits | static_cast<std::uint64_t>(random.below(1 << half_bits));
}

battle::Commander commander_of(const Hero& hero) {
    return {.leadership = hero.leadership,
            .spell_power = hero.spell_power,
            .knows_magic = hero.knows_magic,
            .spells = hero.spells,
            .artifacts = hero.artifacts};
}

void take_stock(Hero& hero, const battle::Result& result) {
    hero.army.clear();
    for (const Stack& stack : result.army) enlist(hero.army, stack);
    hero.spells = result.spells;
    hero.followers_killed =
        std::min(hero.followers_killed + result.followers_killed, max_followers_killed);
    gain(hero.gold, result.spoils);
}

void settle_battle(State& state, Events events) {
    const battle::Result result = battle::result_of(*state.battle);
    const bool siege = state.battle->siege;
    const Pending site = *state.pending;
    events.add(BattleEnded{result.won, result.spoils, result.followers_killed, *state.battle});
    take_stock(state.hero, result);
    opposing_army(state, siege) = result.enemy;
    if (!siege && result.enemy.empty()) state.land().remove_foe(site.tile);
    state.battle.reset();
    state.pending.reset();

    if (!result.won) return suffer_defeat(state, DefeatCause::battle, events);
    if (!siege) return;
    take_castle(state, site.id, events);
    // He is still at the gate, where he may leave a garrison.
    state.pending = Pending{.kind = Choice::castle, .tile = site.tile, .id = site.id};
}

/// Runs `play`, passes the battle's events on, and settles the battle if it is over.
void play_battle(State& state, Events events, const auto& play) {
    std::vector<battle::Event> happened;
    play(battle::Events(happened));
    for (const battle::Event& event : happened) events.add(event);
    if (state.battle->ending) settle_battle(state, events);
}

}  // namespace

void begin_battle(State& state, Events events) {
    const Tables& tables = state.tables();
    const bool siege = state.awaits(Choice::castle);
    const battle::Setup setup{.seed = draw_seed(state.random),
                              .army = state.hero.army,
                              .enemy = opposing_army(state, siege),
                              .hero = commander_of(state.hero),
                              .siege = siege,
                              .troop_cast = state.options.troop_cast};
    state.pending->kind = Choice::battle;
    events.add(BattleBegan{siege ? std::optional(state.pending->id) : std::nullopt,
                           battle::deploy(setup, tables.troops, tables.spells)});
    play_battle(state, events, [&](battle::Events sink) {
        state.battle = battle::new_battle(setup, tables.troops, tables.spells, sink);
    });
}

void give_order(State& state, const battle::Command& order, Events events) {
    play_battle(state, events,
                [&](battle::Events sink) { battle::apply(*state.battle, order, sink); });
}

}  // namespace regalia::bounty::adventure
