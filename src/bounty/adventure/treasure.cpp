#include "bounty/adventure/treasure.h"

namespace regalia::bounty::adventure {
namespace {

int roll_dice(Dice dice, Random& random) {
    return dice.base + random.between(1, dice.extra);
}

int doubled_by(Artifact artifact, const Hero& hero, int points) {
    return hero.artifacts.has(artifact) ? 2 * points : points;
}

ChestOpened offer_gold(State& state, Dice dice) {
    const int gold = roll_dice(dice, state.random) * gold_per_chest_point;
    const int leadership = doubled_by(Artifact::crown, state.hero, gold / gold_per_leadership);
    state.pending = Pending{.kind = Choice::chest,
                            .tile = state.hero.place.tile,
                            .gold = gold,
                            .leadership = leadership};
    return {Treasure::gold, gold, leadership};
}

ChestOpened grant_spells(State& state) {
    const int charges = state.random.between(1, state.hero.place.continent + 1);
    const auto spell = static_cast<Spell>(state.random.below(spell_count));
    gain(state.hero.spells[spell], charges, max_charges);
    return {.treasure = Treasure::spells, .amount = charges, .spell = spell};
}

ChestOpened open_chest(State& state) {
    Hero& hero = state.hero;
    const ChestTable& table = state.tables().chests[hero.place.continent];
    const int roll = state.random.between(1, 100);
    if (roll < table.limits.gold) return offer_gold(state, table.gold);
    if (roll < table.limits.commission) {
        const int raise = roll_dice(table.commission, state.random);
        gain(hero.commission, raise);
        return {Treasure::commission, raise};
    }
    if (roll < table.limits.spell_power) {
        gain(hero.spell_power, 1, max_spell_power);
        return {Treasure::spell_power, 1};
    }
    if (roll < table.limits.max_spells) {
        const int pages = doubled_by(Artifact::book, hero, table.max_spells);
        gain(hero.max_spells, pages);
        return {Treasure::max_spells, pages};
    }
    return roll < table.limits.spells ? grant_spells(state) : ChestOpened{Treasure::nothing};
}

void take_artifact(Hero& hero, Artifact artifact) {
    hero.artifacts.add(artifact);
    switch (artifact) {
        case Artifact::articles: return gain(hero.commission, articles_commission);
        case Artifact::book: return gain(hero.max_spells, hero.max_spells);
        case Artifact::amulet: return gain(hero.spell_power, amulet_spell_power, max_spell_power);
        case Artifact::crown:
            gain(hero.base_leadership, hero.base_leadership, max_leadership);
            hero.leadership = hero.base_leadership;
            return;
        default: return;  // The rest work by being held.
    }
}

}  // namespace

void pick_up(State& state, Events events) {
    const Site* found = state.land().site_at(state.hero.place.tile);
    if (found == nullptr || found->is_building()) return;
    const Site site = *found;
    const int continent = state.hero.place.continent;
    state.land().remove_site(site.tile);
    if (site.kind == SiteKind::artifact) {
        take_artifact(state.hero, site.artifact);
        events.add(ArtifactFound{site.artifact});
    } else if (site.kind == SiteKind::navmap) {
        state.lands[continent + 1].charted = true;
        events.add(NavmapFound{continent + 1});
    } else if (site.kind == SiteKind::orb) {
        state.land().orb = true;
        events.add(OrbFound{continent});
    } else {
        events.add(open_chest(state));
    }
}

void take_gold(State& state, Events events) {
    gain(state.hero.gold, state.pending->gold);
    events.add(ChestShared{.gold = state.pending->gold});
    state.pending.reset();
}

void take_leadership(State& state, Events events) {
    gain_leadership(state.hero, state.pending->leadership);
    events.add(ChestShared{.leadership = state.pending->leadership});
    state.pending.reset();
}

}  // namespace regalia::bounty::adventure
