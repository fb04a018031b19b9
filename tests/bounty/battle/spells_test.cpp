#include "bounty/battle/spells.h"

#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

Scene at_power(int power, std::initializer_list<Placed> army, std::initializer_list<Placed> enemy) {
    auto setup = setup_of(army, enemy);
    setup.hero.spell_power = power;
    return Scene(setup);
}

TEST(Casting, IsOnceARoundSpendsAChargeAndLeavesTheAction) {
    Scene scene({{militia, 1}, {militia, 1}}, {{ogres, 9}});
    scene.cast(Spell::lightning, theirs());
    EXPECT_EQ(scene.battle.acting, ours(0));
    EXPECT_EQ(scene.battle.hero.spells[Spell::lightning], 8);
    scene.pass();
    EXPECT_EQ(scene.refusal(Action::cast, 5, 0, Spell::fireball),
              "only one spell can be cast in a round");
    scene.pass();
    EXPECT_FALSE(check_spell(scene.battle, Spell::fireball));
}

TEST(Casting, NeedsTrainingAChargeAndTheRightTarget) {
    Scene scene({{militia, 1}}, {{ogres, 9}});
    EXPECT_EQ(scene.refusal(Action::cast, 0, 0, Spell::freeze), "that spell is for enemies");
    EXPECT_EQ(scene.refusal(Action::cast, 5, 0, Spell::clone),
              "that spell is for the hero's own stacks");
    EXPECT_EQ(scene.refusal(Action::cast, 2, 2, Spell::fireball), "there is no stack there");
    EXPECT_EQ(scene.refusal(Action::cast, 5, 0, Spell::teleport), "a stack stands there");
    EXPECT_EQ(check_spell(scene.battle, Spell::bridge), "that spell cannot be cast in battle");
    scene.battle.hero.spells[Spell::clone] = 0;
    EXPECT_EQ(check_spell(scene.battle, Spell::clone), "the hero has no charge of that spell");
    scene.battle.hero.knows_magic = false;
    EXPECT_EQ(check_spell(scene.battle, Spell::freeze), "the hero has not been taught magic");
}

TEST(Casting, ByTroopsTakesTheActionAndHasNoLimit) {
    auto setup = setup_of({{militia, 1}, {militia, 1}}, {{ogres, 9}});
    setup.troop_cast = true;
    Scene scene(setup);
    scene.cast(Spell::lightning, theirs());
    EXPECT_EQ(scene.battle.acting, ours(1));
    scene.cast(Spell::lightning, theirs());
    EXPECT_EQ(scene[theirs()].injury, 20);
    EXPECT_EQ(scene.battle.round, 2);
}

std::int64_t blast_of(Spell spell, Troop troop, int power) {
    Scene scene = at_power(power, {{militia, 1}}, {{troop, 999}});
    scene.battle.hero.artifacts = {Artifact::sword};
    scene.cast(spell, theirs());
    return (999 - scene[theirs()].count) * scene[theirs()].figures.hit_points +
           scene[theirs()].injury;
}

TEST(DamageSpells, DealTheirStrengthTimesThePowerAndNoMore) {
    EXPECT_EQ(blast_of(Spell::fireball, ogres, 3), 75);
    EXPECT_EQ(blast_of(Spell::lightning, ogres, 3), 30);
    EXPECT_EQ(blast_of(Spell::fireball, ogres, 0), 0);
}

TEST(TurnUndead, HurtsTheFourUndeadTroopsOnly) {
    const std::set undead{skeletons, zombies, ghosts, vampires};
    for (int index = 0; index < troop_count; ++index) {
        const auto troop = static_cast<Troop>(index);
        EXPECT_EQ(blast_of(Spell::turn_undead, troop, 3), undead.contains(troop) ? 150 : 0);
    }
}

TEST(Clone, AddsTheInjuryToItsPoints) {
    Scene scene = at_power(5, {{nomads, 2}}, {{ogres, 9}});
    scene[ours()].injury = 12;
    scene.cast(Spell::clone, ours());
    EXPECT_EQ(scene[ours()].count, 6);  // 62 / 15
    EXPECT_EQ(scene[ours()].injury, 2);
    EXPECT_EQ(scene[ours()].initial_count, 2);
}

TEST(Clone, CanCostControlWhenTheStackNextComesUp) {
    Scene scene({{dwarves, 1, 0, 4}, {militia, 10, 0, 0}}, {{ogres, 9}});
    scene.battle.hero.leadership = 20;
    scene.cast(Spell::clone, ours(1));
    scene.pass();
    EXPECT_EQ(scene.first(EventKind::lost_control).unit, ours(1));
}

TEST(Resurrect, RaisesOneCreatureAPointAndHealsOnlyAtTheCap) {
    const auto raised = [](int left) {
        Scene scene = at_power(3, {{ogres, 10}}, {{ogres, 9}});
        scene[ours()].count = left;
        scene[ours()].injury = 7;
        scene.cast(Spell::resurrect, ours());
        return std::pair<int, int>(scene[ours()].count, scene[ours()].injury);
    };
    EXPECT_EQ(raised(4), std::pair(7, 7));
    EXPECT_EQ(raised(7), std::pair(10, 7));
    EXPECT_EQ(raised(8), std::pair(10, 0));
    EXPECT_EQ(raised(12), std::pair(12, 0));
}

TEST(Teleport, MovesAFriendOrAFoe) {
    for (const UnitId target : {ours(), theirs()}) {
        Scene scene({{militia, 1}}, {{ogres, 9}});
        scene.order({Action::cast, scene[target].cell, Spell::teleport, cell_at(3, 4)});
        EXPECT_EQ(scene.battle.unit_at(cell_at(3, 4)), target);
        EXPECT_EQ(scene[ours()].moves, 2);
    }
}

TEST(Freeze, HoldsAWalkerOrFlyerForOneTurn) {
    for (const Troop troop : {wolves, sprites}) {
        Scene scene({{ogres, 9}}, {{troop, 999}});
        scene.cast(Spell::freeze, theirs());
        scene.pass();
        EXPECT_EQ(scene[theirs()].cell, cell_at(5, 0));
        scene.pass();
        EXPECT_NE(scene[theirs()].cell, cell_at(5, 0));
    }
}

TEST(Freeze, StillAllowsBlowsRetaliationAndShots) {
    Scene close({{ogres, 9}}, {{ogres, 9, 1, 0}});
    close.cast(Spell::freeze, theirs());
    close.attack();
    EXPECT_EQ(close.first(EventKind::retaliated).attacker, theirs());
    EXPECT_EQ(close.all(EventKind::struck).back().attacker, theirs());

    Scene distant({{ogres, 9}}, {{elves, 9}});
    distant.cast(Spell::freeze, theirs());
    distant.pass();
    EXPECT_EQ(distant.all(EventKind::shot).size(), 1);
}

TEST(Dragons, IgnoreAllSevenSpells) {
    for (int index = 0; index < combat_spell_count; ++index) {
        const auto spell = static_cast<Spell>(index);
        const UnitId target =
            spell == Spell::clone || spell == Spell::resurrect ? ours() : theirs();
        Scene scene = at_power(50, {{dragons, 3}}, {{dragons, 3}});
        scene[target].count = 2;
        const Hash before = hash_of(scene.battle.units);
        scene.order({Action::cast, scene[target].cell, spell, cell_at(2, 2)});
        EXPECT_EQ(hash_of(scene.battle.units), before) << name_of(spell);
        EXPECT_TRUE(scene.battle.frozen.empty());
        EXPECT_EQ(scene.battle.hero.spells[spell], 8);
    }
}

}  // namespace
}  // namespace regalia::bounty::battle
