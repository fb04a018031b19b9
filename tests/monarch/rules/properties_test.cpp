#include <fmt/format.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "monarch/formats/monarch.h"
#include "monarch/formats/stage_file.h"
#include "monarch/rules/bases.h"
#include "monarch/rules/forecast.h"
#include "monarch/rules/invariants.h"
#include "tests/monarch/rules/scene.h"

namespace regalia::monarch {
namespace {

/// A small crowded map, or now and then one that fills the board up to its edges.
Stage random_stage(Random& random) {
    constexpr std::string_view ground = "..............ffww~~^::==x#oABCDaabbccdd";
    const int size = random.percent(15) ? 48 : random.between(10, 20);
    Rows rows(size, std::string(size, '.'));
    for (std::string& row : rows) {
        for (char& symbol : row) {
            symbol = random.below(size * 4) == 0
                         ? 'm'
                         : ground[random.below(static_cast<int>(ground.size()))];
        }
    }
    for (int side = 0; side < 4; ++side) {
        const int x = random.between(1, 3);
        const int y = random.between(1, 3);
        rows[side / 2 == 0 ? y : size - 1 - y][side % 2 == 0 ? x : size - 1 - x] = "1234"[side];
    }
    return parse_stage(fmt::format("name = 'Random'\nmap = '''\n{}\n'''", fmt::join(rows, "\n")),
                       "random");
}

/// A game with mixed seats and armies of every size, so that kingdoms soon fall.
State random_game(Random& random) {
    Setup setup{.seed = static_cast<std::uint64_t>(random.below(1'000'000))};
    for (Seat& seat : setup.seats) seat = random.percent(50) ? Seat::human : Seat::computer;
    State state = new_game(random_stage(random), setup);
    for (Kingdom& kingdom : state.kingdoms) kingdom.funds = 100'000 >> random.below(12);
    for (int count = 0; count < 16 && !state.units.full(); ++count) {
        const TileSet& open = state.board.passable();
        const Tile tile = open.nth(random.below(open.size())).value_or(Tile{});
        if (state.units.at(tile) != nullptr) continue;
        state.units.add(kingdom_sides[random.below(4)], tile, 100'000 >> random.below(12));
    }
    state.partner = kingdom_sides[random.below(4)];
    return state;
}

/// Any command at all. Most are orders to a slot in use, for a tile near its unit.
Command random_command(Random& random, const State& state) {
    const auto side = static_cast<Side>(random.below(5));
    const auto order = static_cast<Order>(random.below(13));
    const bool repeat = random.percent(50);
    const auto afterwards = static_cast<Afterwards>(random.below(2));
    const int kind = random.below(20);
    if (kind == 0) {
        return SetTax{side, repeat ? std::optional(random.between(-2, 32)) : std::nullopt};
    }
    if (kind == 1) return SetDefaultOrder{side, {order, repeat, afterwards}};
    if (kind == 2) return ChooseAlly{side};

    const auto id = static_cast<UnitId>(random.below(64));
    const Tile from = state.units.has(id) ? state.units[id].at : Tile{};
    const Tile target{from.x + random.between(-4, 4), from.y + random.between(-4, 4)};
    return GiveOrder{id, order, target, repeat, afterwards};
}

void play_a_tick(State& state, Random& random, std::vector<Event>& events) {
    for (int count = 0; count < 12; ++count) {
        const Command command = random_command(random, state);
        if (!check(state, command)) monarch::apply(state, command, Events(events));
    }
    tick(state, Events(events));
}

/// Tries a property on so many random games, the same ones at every run.
void for_random_games(int games, const std::function<void(State&, Random&)>& property) {
    const auto testable = [&] {
        Random random(
            *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
        State state = random_game(random);
        property(state, random);
    };
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = games;
    rc::detail::TestListenerAdapter silent;
    const auto result =
        rc::detail::checkProperty(rc::detail::toProperty(testable), {}, params, silent, {});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

TEST(RandomPlay, KeepsTheInvariantsAndTheCachesTrueAfterEveryTick) {
    std::set<EventKind> seen;
    for_random_games(16, [&](State& state, Random& random) {
        std::vector<Event> events;
        for (int count = 0; count < 250; ++count) {
            play_a_tick(state, random, events);
            verify(state);
            RC_ASSERT(Board::from_stored(state.board.stored()) == state.board);
            RC_ASSERT(state.units.index_is_true());
        }
        for (const Event& event : events) seen.insert(event.kind);
    });
    // The games are worth something only if they get this far into the rules.
    EXPECT_THAT(seen, testing::IsSupersetOf({EventKind::kingdom_fell, EventKind::bridge_built,
                                             EventKind::bridge_broken, EventKind::barricade_built,
                                             EventKind::cave_sealed, EventKind::lost}));
}

TEST(RandomPlay, ACopyAndALoadedSavePlayOnAsTheOriginalDoes) {
    for_random_games(12, [](State& state, Random& random) {
        std::vector<Event> events;
        for (int stretch = 0; stretch < 4; ++stretch) {
            State copy = state;
            State loaded = Monarch::read_state(JsonReader(Monarch::write_state(state)));
            RC_ASSERT(Rules::hash(loaded) == Rules::hash(state));
            const int ticks = random.between(1, 100);
            for (State* game : {&state, &copy, &loaded}) {
                Random same = random;
                for (int count = 0; count < ticks; ++count) play_a_tick(*game, same, events);
            }
            RC_ASSERT(Rules::hash(copy) == Rules::hash(state));
            RC_ASSERT(Rules::hash(loaded) == Rules::hash(state));
        }
    });
}

TEST(RandomPlay, WhetherEventsAreKeptMakesNoDifference) {
    for_random_games(10, [](State& state, Random& /*random*/) {
        State unheard = state;
        std::vector<Event> events;
        for (int count = 0; count < 200; ++count) {
            tick(state, Events(events));
            tick(unheard);
        }
        RC_ASSERT(Rules::hash(unheard) == Rules::hash(state));
    });
}

TEST(RandomPlay, TheSetOfBaseSitesAgreesWithTheTestOfEachTile) {
    for_random_games(20, [](State& state, Random& /*random*/) {
        for (const Side side : kingdom_sides) {
            TileSet one_by_one;
            for (int index = 0; index < 48 * 48; ++index) {
                const Tile tile{index / 48, index % 48};
                if (is_base_site(state, side, tile)) one_by_one.insert(tile);
            }
            RC_ASSERT(one_by_one == base_sites(state, side));
        }
    });
}

/// Plays on after an order, and holds its forecast to what becomes of the unit.
void hold_to_forecast(State state, const GiveOrder& order) {
    const Forecast told = forecast(state, std::array{order});
    monarch::apply(state, order);
    const Unit& unit = state.units[order.unit];
    RC_ASSERT(told.route.size() == unit.route.size() + 1);
    const int last = std::max(told.arrives_in.value_or(0), told.dies_in.value_or(0));
    for (int ticks = 1; ticks <= last; ++ticks) {
        std::vector<Event> events;
        tick(state, Events(events));
        const auto befell = [&](EventKind kind) {
            return std::ranges::any_of(events, [&](const Event& event) {
                return event.kind == kind && event.unit == order.unit;
            });
        };
        if (befell(EventKind::merged)) return;
        RC_ASSERT((befell(EventKind::unit_died) || befell(EventKind::leader_died)) ==
                  (told.dies_in == ticks));
        if (told.arrives_in == ticks) {
            RC_ASSERT(unit.at == told.route.back());
            RC_ASSERT(unit.strength == told.arrival_strength);
        }
    }
}

TEST(RandomPlay, BearsOutEveryForecast) {
    for_random_games(12, [](State& state, Random& random) {
        for (int count = 0; count < 100; ++count) {
            const Command command = random_command(random, state);
            const auto* order = std::get_if<GiveOrder>(&command);
            if (order != nullptr && !check(state, command)) hold_to_forecast(state, *order);
            tick(state);
        }
    });
}

}  // namespace
}  // namespace regalia::monarch
