#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/bounty/adventure/scene.h"

namespace regalia::bounty::adventure {
namespace {

class Foes : public Scene {
protected:
    Foes() { put({20, 30}); }
    Tile foe(int index = 0) const { return state.land().foes.at(index).tile; }
};

TEST_F(Foes, MakeForTheTileJustLeftIfWithinTwoOfIt) {
    add_foe({22, 32});
    add_foe({23, 30});
    walk(Direction::west);
    EXPECT_EQ(foe(0), (Tile{21, 31}));
    EXPECT_EQ(foe(1), (Tile{23, 30}));
    walk(Direction::west);
    EXPECT_EQ(foe(0), (Tile{20, 30}));
}

TEST_F(Foes, EnterPlainGrassOnly) {
    put({42, 21});
    add_foe({42, 23});
    walk(Direction::east);
    EXPECT_EQ(foe(), (Tile{43, 22}));  // Round the barrier.

    put({41, 19});
    add_foe({41, 21});
    walk(Direction::south);
    EXPECT_EQ(foe(1), (Tile{41, 21}));  // The desert lies between.
}

TEST_F(Foes, NeverShareATile) {
    add_foe({21, 30});
    add_foe({21, 31});
    walk(Direction::west);
    EXPECT_EQ(foe(0), (Tile{20, 30}));
    EXPECT_EQ(foe(1), (Tile{21, 30}));
}

TEST_F(Foes, ShowRoughSizesAndDecliningStepsBack) {
    add_foe({21, 30}, {{Troop::wolves, 19}, {Troop::orcs, 500}});
    walk(Direction::east);
    EXPECT_TRUE(event<FoeMet>().army ==
                (RoughArmy{{Troop::wolves, RoughSize::some}, {Troop::orcs, RoughSize::multitude}}));
    EXPECT_EQ(verdict(step(Direction::west)), "You have a choice to make first.");
    play(Action::decline);
    EXPECT_EQ(hero.place.tile, (Tile{20, 30}));
    EXPECT_EQ(foe(), (Tile{21, 30}));
}

TEST_F(Foes, CatchAHeroWhoStepsIntoTheirPathAndLeaveHimAWayBack) {
    add_foe({19, 30});
    add_foe({22, 30});
    walk(Direction::east);
    ASSERT_TRUE(state.awaits(Choice::foe));
    EXPECT_EQ(foe(1), hero.place.tile);
    play(Action::decline);
    EXPECT_EQ(state.land().foe_at(hero.place.tile), nullptr);
}

TEST_F(Foes, DecliningOnTheShoreReturnsToTheBoat) {
    put_aboard({58, 20});
    add_foe({57, 20});
    walk(Direction::west);
    play(Action::decline);
    EXPECT_TRUE(hero.mount == Mount::boat && hero.place == state.boat);
}

TEST_F(Foes, AFriendlyOneOffersAFreeStackAndIsGoneEitherWay) {
    add_foe({21, 30}, {});
    walk(Direction::east);
    const Stack stack = event<JoinersMet>().stack;
    play(Action::accept);
    EXPECT_EQ(hero.army[2], stack);
    EXPECT_EQ(hero.gold, 7500);

    add_foe({22, 30}, {});
    walk(Direction::east);
    play(Action::decline);
    EXPECT_EQ(hero.army.size(), 3);
    EXPECT_EQ(hero.place.tile, (Tile{22, 30}));
    EXPECT_TRUE(state.land().foes.empty());
}

TEST_F(Foes, AFriendlyOneFleesFromFiveStacksEvenIfOneMatches) {
    hero.army = {{Troop::peasants, 1},
                 {Troop::sprites, 1},
                 {Troop::orcs, 1},
                 {Troop::skeletons, 1},
                 {Troop::wolves, 1}};
    for (int x = 21; x < 31; ++x) {
        add_foe({x, 30}, {});
        walk(Direction::east);
        EXPECT_TRUE(event<JoinersMet>().fled);
        EXPECT_FALSE(state.pending);
    }
    EXPECT_TRUE(state.land().foes.empty());
}

TEST(RoughSizes, ComeInSixBands) {
    const std::array<std::array<int, 2>, 6> bands{
        {{1, 9}, {10, 19}, {20, 49}, {50, 99}, {100, 499}, {500, 1'000'000}}};
    for (int band = 0; band < 6; ++band) {
        for (const int count : bands[band]) EXPECT_EQ(index_of(rough_size(count)), band);
    }
}

TEST_F(Foes, AreNotMetByAHeroSetDownOnTheirTile) {
    const Tile doorstep = doorstep_of(state.world().home);
    add_foe(doorstep);
    hero.army = {{Troop::militia, 1}};
    play({.action = Action::dismiss, .troop = Troop::militia});
    EXPECT_EQ(hero.place.tile, doorstep);
    EXPECT_FALSE(state.pending);
    walk(Direction::south);
    EXPECT_NE(state.land().foe_at(doorstep), nullptr);
}

}  // namespace

}  // namespace regalia::bounty::adventure
