#include "bounty/army/troop.h"

#include "core/expect.h"

namespace regalia::bounty {

void verify(const Figures& figures) {
    expect_within("hit_points", figures.hit_points, 1, max_hit_points);
    expect_within("abilities", figures.abilities.bits(), 0, (1 << names<Ability>.size()) - 1);
    expect_within("skill", figures.skill, 1, max_skill);
    expect_within("moves", figures.moves, 1, max_moves);
    expect_within("melee.low", figures.melee.low, 0, figures.melee.high);
    expect_within("ranged.low", figures.ranged.low, 0, figures.ranged.high);
}

void verify(const TroopTable& troops) {
    for (int index = 0; index < troop_count; ++index) {
        const TroopFacts& facts = troops.rows[index];
        blaming(names<Troop>[index], [&] {
            verify(facts.figures);
            expect_within("cost", facts.cost, 1, max_price);
            expect_within("weekly_cost", facts.weekly_cost, 0, max_price);
            expect_within("spoils", facts.spoils, 0, max_troop_number);
            expect_within("growth", facts.growth, 0, max_troop_number);
            expect_within("max_population", facts.max_population, 0, max_troop_number);
        });
    }
}

}  // namespace regalia::bounty
