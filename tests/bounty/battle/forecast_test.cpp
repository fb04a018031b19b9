#include "bounty/battle/forecast.h"

#include "bounty/battle/routes.h"

#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

TEST(Forecast, GivesTheRangeOfKillsOnBothSides) {
    const Scene scene({{pikemen, 100}}, {{dwarves, 50}});
    const Forecast forecast = forecast_attack(scene.battle, theirs());
    EXPECT_EQ(forecast.target->damage, (Span{100, 200}));
    EXPECT_EQ(forecast.target->kills, (Span{5, 10}));
    EXPECT_EQ(forecast.retaliation->kills, (Span{5, 10}));
    EXPECT_FALSE(forecast.target->kills_if_halved);
}

TEST(Forecast, KeepsHalvingApart) {
    const Scene scene({{demons, 10}}, {{ogres, 21}});
    const Harm harm = *forecast_attack(scene.battle, theirs()).target;
    EXPECT_EQ(harm.kills, (Span{0, 1}));  // 35-49 of 40
    EXPECT_EQ(harm.kills_if_halved, (Span{11, 12}));
}

TEST(Forecast, CoversShotsAndSpells) {
    Scene scene({{druids, 2}}, {{peasants, 99}, {dragons, 1}});
    scene.battle.hero.leadership = 50;
    scene.battle.hero.spell_power = 3;
    EXPECT_EQ(forecast_shot(scene.battle, theirs(0)).target->kills, (Span{27, 27}));
    EXPECT_FALSE(forecast_shot(scene.battle, theirs(0)).retaliation);
    EXPECT_TRUE(forecast_shot(scene.battle, theirs(1)).unharmed);
    EXPECT_EQ(forecast_spell(scene.battle, Spell::fireball, theirs()).target->kills.low, 75);
    EXPECT_EQ(forecast_spell(scene.battle, Spell::clone, ours()).gained, 1);
    EXPECT_TRUE(forecast_spell(scene.battle, Spell::clone, ours()).loses_control);
}

TEST(Routes, GoRoundObstaclesAndKeepAMoveForTheBlow) {
    auto setup = setup_of({{cavalry, 1}}, {{ogres, 1, 3, 0}});
    setup.obstacles = Cells{cell_at(1, 0), cell_at(1, 1)};
    const Scene scene(setup);
    EXPECT_EQ(route_to(scene.battle, cell_at(2, 0)).size(), 4);
    EXPECT_TRUE(route_to(scene.battle, cell_at(5, 0)).empty());
    EXPECT_EQ(striking_cells(scene.battle, theirs()), Cells{cell_at(2, 1)});
}

}  // namespace
}  // namespace regalia::bounty::battle
