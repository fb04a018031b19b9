#include "tests/monarch/rules/scene.h"

#include <fmt/format.h>

#include "monarch/formats/stage_file.h"
#include "monarch/rules/conquest.h"

namespace regalia::monarch {
namespace {

Tile far_castle(Side side) {
    return {33 + 4 * index_of(side), 44};
}

Tile far_base(Side side) {
    return {33 + 4 * index_of(side), 41};
}

State quiet_game(const Rows& rows) {
    Stage stage = stage_of(rows);
    std::erase_if(stage.units,
                  [](const StartingUnit& unit) { return !unit.leader && unit.side != monsters; });
    for (const Side side : kingdom_sides) {
        stage.board.set(far_base(side), Terrain::base, 1, side);
        stage.units.push_back({side, far_base(side), 999, Order::standby});
    }
    State state = new_game(stage, {.seats = {Seat::human, Seat::human, Seat::human, Seat::human}});
    state.acted_slot = 63;
    return state;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Tile tile) {
    return out << '(' << tile.x << ", " << tile.y << ')';
}

Stage stage_of(const Rows& rows) {
    Rows map(48, std::string(48, '^'));
    for (std::size_t y = 0; y < rows.size(); ++y) map[y + 1].replace(1, rows[y].size(), rows[y]);
    const std::string symbols = fmt::format("{}", fmt::join(rows, ""));
    for (const Side side : kingdom_sides) {
        const char centre = symbol_of({Terrain::castle, side});
        const Tile far = far_castle(side);
        if (symbols.find(centre) == std::string::npos) map[far.y][far.x] = centre;
    }
    return parse_stage(fmt::format("name = 'Scene'\nmap = '''\n{}\n'''", fmt::join(map, "\n")),
                       "scene");
}

int before_attrition(int strength) {
    int before = strength;
    while (before - (before / 256 + 1) < strength) ++before;
    return before;
}

Scene::Scene(const Rows& rows) : state(quiet_game(rows)), drawn(rows) {}

Unit& Scene::add(Side side, Tile tile, int strength, Direction facing) {
    Unit& unit = add_auto(side, tile, strength, facing);
    if (side != monsters) unit.stand_by();
    return unit;
}

Unit& Scene::add_auto(Side side, Tile tile, int strength, Direction facing) {
    Unit& unit = state.units.add(side, tile, strength);
    unit.facing = facing;
    return unit;
}

Unit& Scene::house(Side side, Tile tile, int strength, Direction facing) {
    state.board.set(tile, Terrain::base, 1, side);
    return add(side, tile, strength, facing);
}

void Scene::fill_slots() {
    for (int count = 0; !state.units.full(); ++count) {
        const Tile tile{30 + count % 8, 30 + count / 8};
        state.board.set(tile, Terrain::road);
        add(violet, tile, 5'000);
    }
}

void Scene::set_reserve(Side side, int people) {
    Unit& unit = *state.units.at(far_base(side));
    state.board.set(unit.at, Terrain::road);
    if (people == 0) {
        state.units.remove(unit);
    } else {
        state.board.set(unit.at, Terrain::base, 1, side);
        unit.strength = people - 1;
    }
    recount_populations(state);
}

void Scene::rig_roll(int roll) {
    std::uint64_t seed = 0;
    while (Random(seed).below(100) != roll) ++seed;
    state.random = Random(seed);
}

void Scene::play(const Command& command) {
    ASSERT_EQ(check(state, command), std::nullopt);
    monarch::apply(state, command, Events(events));
}

void Scene::order(const Unit& unit, Order order, Tile target) {
    play(GiveOrder{unit.id, order, target, false, Afterwards::standby});
}

void Scene::run(int ticks) {
    for (int count = 0; count < ticks; ++count) tick(state, Events(events));
}

int Scene::run_until(const std::function<bool()>& done) {
    for (int ticks = 1; ticks <= 1'000; ++ticks) {
        run();
        if (done()) return ticks;
    }
    ADD_FAILURE() << "It never happened.";
    return -1;
}

int Scene::run_until(EventKind kind) {
    const std::size_t before = amounts(kind).size();
    return run_until([&] { return amounts(kind).size() > before; });
}

void Scene::pass(Tile tile, int times) {
    const auto visits = [&] { return (state.tick * 143 + 2'304 - (tile.x * 48 + tile.y)) / 2'304; };
    const std::int64_t wanted = visits() + times;
    while (visits() < wanted) run();
}

Rows Scene::map() const {
    Rows rows = drawn;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) rows[y][x] = symbol({x + 1, y + 1});
    }
    return rows;
}

std::vector<int> Scene::amounts(EventKind kind, std::optional<Tile> tile) const {
    std::vector<int> found;
    for (const Event& event : events) {
        if (event.kind == kind && (!tile || event.tile == *tile)) found.push_back(event.amount);
    }
    return found;
}

}  // namespace regalia::monarch
