#include "bounty/army/army.h"

#include <gmock/gmock.h>

#include "bounty/army/morale.h"
#include "bounty/formats/spell_file.h"
#include "bounty/formats/troop_file.h"
#include "core/files.h"
#include "core/toml_reader.h"
#include "tests/support/faults.h"

namespace regalia::bounty {
namespace {

using enum Troop;
using testing::HasSubstr;

TEST(Morale, FollowsTheChartForEveryPairOfGroups) {
    const std::array one_of_each{peasants, archers, elves, wolves, zombies};
    std::string chart;
    for (const Troop rated : one_of_each) {
        for (const Troop other : one_of_each) {
            chart += name_of(morale_in({{rated, 1}, {other, 1}}, rated, shipped_troops()))[0];
        }
        chart += ' ';
    }
    EXPECT_EQ(chart, "nnnll nnnnl nnhll nnnhn nnnnn ");
}

TEST(Army, MergesByTroopUpToTheLargestStack) {
    Army army{{peasants, 1}, {elves, 2}, {orcs, 3}, {ogres, 4}};
    enlist(army, {elves, max_stack_count});
    enlist(army, {giants, 5});
    EXPECT_EQ(count_of(army, elves), max_stack_count);
    EXPECT_TRUE(has_room_for(army, orcs));
    EXPECT_FALSE(has_room_for(army, wolves));
    army.erase(1);
    EXPECT_EQ(army, (Army{{peasants, 1}, {orcs, 3}, {ogres, 4}, {giants, 5}}));
    EXPECT_EQ(weekly_cost_of(army, shipped_troops()), 1 + 21 + 300 + 1000);
    EXPECT_EQ(leadership_for(army, shipped_troops()), 300);
}

TEST(Army, IsReadFromTheCommandLine) {
    EXPECT_EQ(parse_army("militia:20,archers:2"), (Army{{militia, 20}, {archers, 2}}));
    for (const char* text : {"", "militia", "militia:0", "militia:2x", "cats:1", "orcs:1,",
                             "orcs:1000001", "orcs:1,orcs:1,orcs:1,orcs:1,orcs:1,orcs:1"}) {
        EXPECT_NE(test::error_of([&] { parse_army(text); }), test::no_error) << text;
    }
}

TEST(TroopTable, HoldsTheRulesFigures) {
    const TroopTable& troops = shipped_troops();
    verify(troops);
    for (const TroopFacts& facts : troops.rows) {
        EXPECT_EQ(facts.weekly_cost, facts.cost / 10);
        EXPECT_EQ(facts.max_population == 0, facts.home == Home::castle);
    }
    EXPECT_EQ(troops[orcs].figures.shots, 6);
    EXPECT_EQ(troops[pikemen].cost, 300);
    EXPECT_EQ(troops[dwarves].spoils, 30);
    EXPECT_EQ(troops[giants].figures.ranged.high, 10);
    EXPECT_EQ(troops[demons].growth, 1);
    EXPECT_FALSE(troops[sprites].figures.has(Ability::carry));
    EXPECT_EQ(shipped_spells()[Spell::resurrect].price, 5000);
}

TEST(TroopTable, FaultsNameTheFileLineAndCause) {
    const std::string text = read_file(data_folder() / "bounty/troops.toml", max_toml_bytes);
    const auto fault = [&](std::string_view old, std::string_view with) {
        return test::error_of([&] { parse_troops(test::replaced(text, old, with), "t.toml"); });
    };
    EXPECT_EQ(fault("skill = 1", "skill = 7"),
              "t.toml:12: peasants.skill: must be from 1 to 6, not 7");
    EXPECT_THAT(fault("[1, 1]", "[2, 1]"), HasSubstr("peasants.melee[1]: must be from 2"));
    EXPECT_THAT(fault("[sprites]", "[pixies]"), HasSubstr("unknown key \"pixies\""));
    EXPECT_THAT(fault("shots = 6\n", ""), HasSubstr("orcs: \"shots\" is missing"));
    EXPECT_THAT(fault("[\"fly\"]", "[\"swim\"]"), HasSubstr("\"swim\" is not one of"));
    EXPECT_THAT(test::error_of([] { parse_spells("clone = { price = -1 }", "s.toml"); }),
                HasSubstr("s.toml:1: clone.price"));
}

}  // namespace
}  // namespace regalia::bounty
