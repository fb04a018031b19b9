#include "bounty/screens/adventure/quest_battle.h"

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/battle/battle_screen.h"

namespace regalia::bounty::adventure {
namespace {

class QuestHost final : public BattleHost {
public:
    QuestHost(Quest& quest, std::span<const Event> events)
        : quest_(quest), opening_(quest.state().battle.value_or(battle::Battle{})) {
        for (const Event& event : events) {
            if (const auto* deed = std::get_if<battle::Event>(&event)) prelude_.push_back(*deed);
            if (const auto* ended = std::get_if<BattleEnded>(&event)) opening_ = ended->closing;
        }
    }

    battle::Battle opening() const override { return opening_; }
    std::vector<battle::Event> prelude() const override { return prelude_; }
    Refusal submit(const battle::Command& command) override {
        return quest_.submit(in_battle(command));
    }
    ui::Savable savable() const override { return quest_.savable(); }

private:
    Quest& quest_;
    battle::Battle opening_;
    std::vector<battle::Event> prelude_;
};

bool is_in_the_desert(const State& state) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        return state.world()[state.here(state.hero.place.tile + direction)] == Terrain::desert;
    });
}

/// The battle may be over already, and the state have forgotten where it was and against whom.
struct Siege {
    std::optional<int> castle;
    std::optional<int> villain;
};

Siege siege_in(const State& state, std::span<const Event> events) {
    Siege siege;
    if (state.battle && state.battle->siege) siege.castle = state.pending->id;
    for (const Event& event : events) {
        if (const auto* began = std::get_if<BattleBegan>(&event)) siege.castle = began->castle;
        if (const auto* caught = std::get_if<VillainCaught>(&event))
            siege.villain = caught->villain;
        if (const auto* fled = std::get_if<VillainEscaped>(&event)) siege.villain = fled->villain;
    }
    if (siege.castle && !siege.villain) siege.villain = state.castles[*siege.castle].holder.villain;
    return siege;
}

BattleLook look_of_battle(const State& state, const Siege& siege) {
    BattleLook look{.title = "Battle",
                    .hero_name = rank_of(state).title,
                    .hero_portrait = portrait_of(state.hero.hero_class),
                    .desert = is_in_the_desert(state),
                    .cost_of_defeat =
                        "A beaten hero loses every troop and any siege weapons, and is sent home."};
    if (!siege.castle) return look;

    look.title = "Siege of " + state.world().castles[*siege.castle].name;
    look.enemy_name = siege.villain ? state.tables().villains[*siege.villain].name : "The garrison";
    if (siege.villain) look.enemy_portrait = portrait_of_villain(*siege.villain);
    return look;
}

}  // namespace

std::unique_ptr<ui::Screen> battle_screen_for(Quest& quest, std::span<const Event> events) {
    return std::make_unique<BattleScreen>(
        std::make_unique<QuestHost>(quest, events),
        look_of_battle(quest.state(), siege_in(quest.state(), events)));
}

}  // namespace regalia::bounty::adventure
