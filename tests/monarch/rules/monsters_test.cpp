#include <set>
#include <utility>

#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

TEST(Caves, GiveTheirFirstMonsterOf200After16PassesAndThenEvery25Or26) {
    Scene scene({"o"});
    std::vector<int> passes;
    for (int pass = 1; pass <= 92; ++pass) {
        scene.pass({1, 1});
        if (const Unit* monster = scene.state.units.at({1, 1})) {
            EXPECT_EQ(monster->side, monsters);
            EXPECT_EQ(monster->strength, 200);
            passes.push_back(pass);
            scene.state.units.remove(*monster);
        }
    }
    // The counter reaches 250 and drops to 5, then 245 and drops to 0, then 250 again.
    EXPECT_THAT(passes, ElementsAre(16, 16 + 25, 16 + 25 + 26, 16 + 25 + 26 + 25));
}

TEST(Caves, LoseTheirMonsterToAUnitOnThemOrAFullRoster) {
    Scene occupied({"o"});
    occupied.add(blue, {1, 1}, 100);
    Scene full({"o"});
    full.fill_slots();
    for (Scene* scene : {&occupied, &full}) {
        scene->set_value({1, 1}, 250);
        scene->run();
        EXPECT_EQ(scene->value({1, 1}), 5);
        EXPECT_THAT(scene->amounts(EventKind::monster_born), IsEmpty());
    }
}

TEST(Monsters, WalkStraightOneTileATickInWalksOf10To29WithRestsOfUpTo10) {
    Scene scene(Rows(30, std::string(30, ':')));
    const Unit& monster = scene.add(monsters, {15, 15}, 200);
    std::set<int> walks;
    std::set<int> rests;
    int steps = 0;
    int walks_made = 0;
    int rests_taken = 0;
    while (walks_made < 400) {
        const Tile from = monster.at;
        scene.run();
        const int moved = std::abs(monster.at.x - from.x) + std::abs(monster.at.y - from.y);
        ASSERT_LE(moved, 1);
        steps += moved;
        if (moved == 0 || monster.is_moving()) continue;
        walks.insert(std::exchange(steps, 0));
        rests.insert(monster.wandering.rest_left);
        rests_taken += monster.wandering.rest_left > 0 ? 1 : 0;
        ++walks_made;
    }
    EXPECT_EQ(std::pair(*walks.begin(), *walks.rbegin()), std::pair(10, 29));
    EXPECT_EQ(std::pair(*rests.begin(), *rests.rbegin()), std::pair(0, 10));
    EXPECT_NEAR(rests_taken, 400 * 0.55 * 10 / 11, 30);  // One rest in 11 lasts no time.
}

TEST(Monsters, LoseTheFirstTickOfAWalkAndTheTickAfterABump) {
    Scene scene({"::"});
    const Unit& monster = scene.add(monsters, {1, 1}, 200);
    EXPECT_EQ(scene.run_until([&] { return monster.at == Tile{2, 1}; }), 2);
    EXPECT_GE(scene.run_until([&] { return monster.at == Tile{1, 1}; }), 3);
}

/// The blows that a monster at (1, 1) strikes in ten ticks of a long fight.
int blows_in_ten_ticks(const Rows& rows, Tile enemy_at) {
    Scene scene(rows);
    Unit& monster = scene.add(monsters, {1, 1}, 100'000);
    monster.wandering.steps_left = 10;
    Unit& enemy = scene.add(blue, enemy_at, 100'000);
    scene.order(enemy, Order::standby, {1, 1});
    monster.facing = opposite(enemy.route.back());
    enemy.facing = enemy.route.back();
    for (int count = 0; count < 10; ++count) {
        monster.strength = enemy.strength = 100'000;
        scene.run();
    }
    return static_cast<int>(scene.amounts(EventKind::blow, enemy_at).size());
}

TEST(Monsters, StrikeEveryOtherTickInALongFightFromWhereverItComes) {
    EXPECT_EQ(blows_in_ten_ticks({"::"}, {2, 1}), 5);
    EXPECT_EQ(blows_in_ten_ticks({"::", "::"}, {2, 2}), 5);
    EXPECT_EQ(blows_in_ten_ticks({":G", ":^"}, {2, 1}), 5);
    EXPECT_EQ(blows_in_ten_ticks({":G"}, {2, 1}), 5);
}

TEST(Monsters, MergeWithEachOther) {
    Scene scene({"mm"});
    scene.run_until(EventKind::merged);
    const Unit* monster = scene.state.units.at({2, 1});
    ASSERT_NE(monster, nullptr);
    EXPECT_EQ(monster->strength, 400);
}

TEST(Monsters, AttackBasesInTheirWay) {
    Scene scene({"mA"});
    scene.set_value({2, 1}, 9);
    scene.run_until(EventKind::base_destroyed);
    EXPECT_EQ(scene.state.units.at({1, 1})->strength, 200 - 10);
    EXPECT_EQ(scene.state.kingdom(blue).losses, 10);
}

TEST(Monsters, NeverStepOntoAGate) {
    Scene scene({"^^^", "^1^", "^^^", "^m:"});
    for (int count = 0; count < 300; ++count) {
        scene.run();
        ASSERT_EQ(scene.state.units.at({2, 3}), nullptr);
    }
}

TEST(Monsters, GnawABarricadeByOneATickOnlyWhenBoxedIn) {
    Scene scene({"m#", "^^", "m:#"});
    scene.set_value({2, 1}, 30);
    EXPECT_EQ(scene.run_until(EventKind::barricade_removed), 30);
    EXPECT_EQ(scene.value({3, 3}), 100);
}

}  // namespace
}  // namespace regalia::monarch
