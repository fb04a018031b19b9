#include "bounty/battle/forecast.h"

#include "bounty/battle/routes.h"

#include "tests/support/faults.h"

#include "tests/bounty/battle/scene.h"

namespace regalia::bounty::battle {
namespace {

Army random_army(Random& random) {
    Army army;
    for (int stacks = random.between(1, army_slots); stacks > 0; --stacks) {
        const int most = random.percent(3) ? max_stack_count : 1 << random.below(8);
        army.push_back({static_cast<Troop>(random.below(troop_count)), random.between(1, most)});
    }
    return army;
}

battle::Setup random_setup(std::uint64_t seed) {
    Random random(seed);
    battle::Setup setup{.seed = seed,
                        .army = random_army(random),
                        .enemy = random_army(random),
                        .hero = {.leadership = 1 << random.between(5, 14),
                                 .spell_power = random.below(9),
                                 .artifacts = Artifacts::from_bits(random.below(256))},
                        .siege = random.percent(30),
                        .troop_cast = random.percent(30)};
    setup.hero.spells.charges.fill(random.below(3));
    return setup;
}

/// Gives random legal orders, short of giving up, and calls `inspect` before each.
void play_at_random(std::uint64_t seed, const auto& inspect) {
    Random random(~seed);
    Scene scene(random_setup(seed));
    for (int order = 0; order < 150 && !scene.battle.ending; ++order) {
        const std::vector<Command> legal = legal_commands(scene.battle);
        const Command any = legal[random.below(static_cast<int>(legal.size()) - 1)];
        const Command command = random.percent(25) ? Command{Action::automatic} : any;
        inspect(scene, command);
        scene.order(command);
    }
}

TEST(BattleProperties, EventsTellEveryChangeAndListeningChangesNothing) {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        play_at_random(seed, [&](Scene scene, const Command& command) {
            Battle told = scene.battle;
            Battle silent = scene.battle;
            scene.order(command);
            apply(silent, command);
            ASSERT_EQ(Rules::hash(silent), Rules::hash(scene.battle)) << seed;
            for (const Event& event : scene.events) {
                if (event.kind == EventKind::round_began || event.kind == EventKind::ended) {
                    continue;
                }
                told[event.unit].cell = event.cell;
                told[event.unit].count = event.count;
                told[event.unit].injury = static_cast<std::int16_t>(event.injury);
            }
            for (const UnitId id : all_units) {
                ASSERT_EQ(std::tie(told[id].cell, told[id].count, told[id].injury),
                          std::tie(scene[id].cell, scene[id].count, scene[id].injury))
                    << seed;
            }
        });
    }
}

void expect_foreseen(const std::optional<Harm>& harm, const Event& event) {
    const Span kills = event.halved ? harm.value().kills_if_halved.value() : harm.value().kills;
    EXPECT_GE(event.amount, kills.low);
    EXPECT_LE(event.amount, kills.high);
}

TEST(BattleProperties, BlowsFallWithinTheirForecast) {
    int blows = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        play_at_random(seed, [&](Scene scene, const Command& command) {
            if (command.action != Action::attack) return;
            const Forecast forecast =
                forecast_attack(scene.battle, *scene.battle.unit_at(command.cell));
            scene.order(command);
            expect_foreseen(forecast.target, scene.first(EventKind::struck));
            if (forecast.retaliation) {
                expect_foreseen(forecast.retaliation, scene.first(EventKind::retaliated));
            }
            ++blows;
        });
    }
    EXPECT_GT(blows, 100);
}

TEST(BattleProperties, EveryRouteIsLegalAndLeavesItsBlow) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        play_at_random(seed, [&](const Scene& scene, const Command& /*command*/) {
            const UnitId mover = scene.battle.acting;
            const UnitId target = scene.battle.hostile_to(mover).first();
            for (const Cell cell : striking_cells(scene.battle, target)) {
                Scene trial = scene;
                for (const Command& step : route_to(scene.battle, cell)) trial.order(step);
                ASSERT_EQ(trial.battle.acting, mover);
                ASSERT_EQ(trial[mover].cell, cell);
                trial.attack(target);
            }
        });
    }
}

TEST(BattleProperties, PlayingOutIsTheSameAsAutomaticOrders) {
    for (std::uint64_t seed = 1; seed <= 2000; ++seed) {
        Battle whole = Scene(random_setup(seed)).battle;
        Battle stepped = whole;
        play_out(whole);
        while (!stepped.ending) apply(stepped, {Action::automatic});
        ASSERT_EQ(Rules::hash(whole), Rules::hash(stepped)) << seed;
        verify(whole);
    }
}

TEST(BattleInvariants, NameWhatIsWrong) {
    const auto fault_after = [](const auto& spoil) {
        Scene scene({{militia, 5}}, {{ogres, 2}});
        spoil(scene.battle);
        return test::error_of([&] { verify(scene.battle); });
    };
    using testing::HasSubstr;
    EXPECT_THAT(fault_after([](Battle& b) { b[ours()].injury = 2; }),
                HasSubstr("units[0]: injury"));
    EXPECT_THAT(fault_after([](Battle& b) { b[theirs()].cell = Cell{30}; }), HasSubstr("cell"));
    EXPECT_THAT(fault_after([](Battle& b) { b[theirs()].figures.hit_points = 0; }),
                HasSubstr("hit_points"));
    EXPECT_THAT(fault_after([](Battle& b) { b[ours()].moves = 0; }), HasSubstr("no moves"));
    EXPECT_THAT(fault_after([](Battle& b) { b.acting = theirs(); }), HasSubstr("acting"));
    EXPECT_THAT(fault_after([](Battle& b) { b.living.add(UnitId{12}); }), HasSubstr("living"));
    EXPECT_THAT(fault_after([](Battle& b) { b.ending = Ending::victory; }), HasSubstr("ending"));
}

}  // namespace
}  // namespace regalia::bounty::battle
