#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <vector>

#include "monarch/formats/stage_file.h"
#include "monarch/rules/ending.h"
#include "monarch/rules/game.h"

namespace regalia::monarch {
namespace {

constexpr int seeds_to_conquer_in = 5;

/// What four computer kingdoms do until the first conquest or the time limit.
struct War {
    std::array<int, kingdom_count> most_land_gained{};
    std::array<int, kingdom_count> bases_founded{};
    int units_killed_by_rivals = 0;
    bool conquest = false;

    void note(const Event& event) {
        if (event.side == Side::monsters) return;
        const bool by_rival = event.other.value_or(Side::monsters) != Side::monsters;
        if (event.kind == EventKind::base_founded) ++bases_founded[index_of(event.side)];
        if (event.kind == EventKind::unit_died && by_rival) ++units_killed_by_rivals;
        if (event.kind == EventKind::kingdom_fell && by_rival) conquest = true;
    }
};

War war_on(const Stage& stage, std::uint64_t seed) {
    Setup setup{.seed = seed};
    setup.seats.fill(Seat::computer);
    State state = new_game(stage, setup);
    War war;
    std::vector<Event> events;
    while (!war.conquest && state.days_left() > 0) {
        events.clear();
        tick(state, Events(events));
        for (const Event& event : events) war.note(event);
        if (state.tick % 100 != 0) continue;
        for (const Side side : kingdom_sides) {
            int& most = war.most_land_gained[index_of(side)];
            most = std::max(most, land_of(state.board, side) - land_of(stage.board, side));
        }
    }
    return war;
}

class ShippedStage : public testing::TestWithParam<std::string> {};

TEST_P(ShippedStage, ComputerKingdomsExpandFightAndConquer) {
    const Stage stage = find_stage(GetParam());
    War war = war_on(stage, 1);
    EXPECT_THAT(war.bases_founded, testing::Each(testing::Gt(0)));
    // Some kingdoms are meant to be hemmed in, so only one need grow large.
    EXPECT_THAT(war.most_land_gained, testing::Each(testing::Gt(0)));
    EXPECT_THAT(war.most_land_gained, testing::Contains(testing::Ge(100)));
    EXPECT_GT(war.units_killed_by_rivals, 0);

    for (int seed = 2; seed <= seeds_to_conquer_in && !war.conquest; ++seed) {
        war = war_on(stage, seed);
    }
    EXPECT_TRUE(war.conquest);
}

INSTANTIATE_TEST_SUITE_P(Campaign, ShippedStage, testing::ValuesIn(shipped_stages()),
                         [](const auto& stage) { return stage.param; });

}  // namespace
}  // namespace regalia::monarch
