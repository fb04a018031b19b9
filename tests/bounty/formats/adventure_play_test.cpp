#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <tuple>

#include "bounty/adventure/invariants.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/setup.h"
#include "bounty/adventure/travel.h"
#include "bounty/formats/bounty.h"
#include "bounty/formats/world_file.h"
#include "core/replays.h"
#include "tests/support/faults.h"
#include "tests/support/temporary_folder.h"

namespace regalia::bounty::adventure {
namespace {

/// A hero with the means to try everything, who knows every map.
State lavish_game(std::uint64_t seed) {
    State state = new_game(shipped_content(),
                           {.seed = seed,
                            .hero_class = static_cast<HeroClass>(seed % 4),
                            .options = {.real_time = seed % 3 == 0, .troop_cast = seed % 2 == 0}});
    Hero& hero = state.hero;
    hero.gold = 300'000;
    hero.knows_magic = seed % 5 != 0;
    hero.max_spells = 100;
    hero.spells.charges.fill(4);
    if (seed % 4 != 0) hero.army = {{Troop::dragons, 20}, {Troop::vampires, 50}};
    hero.leadership = hero.base_leadership = 4000;
    hero.siege_weapons = seed % 4 != 0;
    for (Land& land : state.lands) land.charted = land.orb = true;
    return state;
}

/// Plays legal commands at random, but travels to things, as aimless steps would find few.
class Wanderer {
public:
    explicit Wanderer(std::uint64_t seed) : random_(seed) {}

    /// Empty if it is time for a tick.
    std::optional<Command> choose(const State& state) {
        if (state.hero.stride) return std::nullopt;
        if (state.battle && random_.percent(70)) return in_battle({battle::Action::automatic});
        if (!state.pending && random_.percent(97)) {
            if (legs_.empty()) legs_ = plan_route(state, pick_goal(state)).value_or(Route{}).legs;
            if (!legs_.empty() && !check(state, legs_.front().command)) {
                const Command command = legs_.front().command;
                legs_.erase(legs_.begin());
                return command;
            }
        }
        legs_.clear();
        const std::vector<Command> legal = legal_commands(state);
        while (true) {
            const Command& command = pick(legal);
            const bool rash = command.action == Action::dismiss ||
                              command.action == Action::search ||
                              command.order.action == battle::Action::give_up;
            const bool leaves = state.pending && command.action < Action::leave;
            if (random_.percent(rash ? 3 : 100) && random_.percent(leaves ? 5 : 100)) {
                return command;
            }
        }
    }

private:
    template <class List>
    const typename List::value_type& pick(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    Tile pick_goal(const State& state) {
        const World& world = state.world();
        switch (random_.below(7)) {
            case 0: return pick(world.towns).place.tile;
            case 1: return pick(world.castles).place.tile;
            case 2: return random_.percent(50) ? world.home : world.alcove;
            case 3: return state.land().foes.empty() ? Tile{} : pick(state.land().foes).tile;
            case 4: return state.boat.value_or(Place{}).tile;
            default: return pick(state.land().sites).tile;
        }
    }

    Random random_;
    std::vector<Leg> legs_;
};

void wander(Session<Bounty>& session, Wanderer& wanderer, Events events = {}) {
    if (const std::optional<Command> command = wanderer.choose(session.state())) {
        ASSERT_EQ(Bounty::read_command(JsonReader(Bounty::write_command(*command))), *command);
        ASSERT_EQ(session.submit(*command, events), std::nullopt);
    } else {
        session.tick(events);
    }
}

State reloaded(const State& state) {
    return Bounty::read_state(JsonReader(Bounty::write_state(state)));
}

TEST(RandomAdventures, HoldTheInvariantsAndCanBeSavedAtEveryKindOfMoment) {
    std::set<Choice> saved;
    std::set<std::size_t> happened;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        Session<Bounty> session(lavish_game(seed), {});
        const State& state = session.state();
        Wanderer wanderer(seed);
        for (int turn = 0; turn < 1500 && !state.outcome; ++turn) {
            const int days = state.calendar.days_left;
            std::vector<Event> events;
            ASSERT_NO_FATAL_FAILURE(wander(session, wanderer, Events(events)));
            ASSERT_LE(state.calendar.days_left, days);
            ASSERT_EQ(Bounty::write_events(events).size(), events.size());
            for (const Event& event : events) happened.insert(event.index());

            const bool novel = state.pending && saved.insert(state.pending->kind).second;
            if (state.pending || turn % 10 == 0) {
                ASSERT_EQ(test::error_of([&] { verify(state); }), test::no_error);
            }
            if (!novel && turn != 1000) continue;
            const State copy = reloaded(state);
            ASSERT_EQ(Rules::hash(copy), Rules::hash(state));
            ASSERT_EQ(Bounty::view(copy, true), Bounty::view(state, true));
        }
    }
    EXPECT_EQ(saved.size(), names<Choice>.size());
    EXPECT_GE(happened.size(), 28);
}

TEST(RandomAdventures, ReplayExactlyWithAndWithoutTheClock) {
    const test::TemporaryFolder folder;
    for (const std::uint64_t seed : {1, 3}) {
        Session<Bounty> session(lavish_game(seed), {});
        Wanderer wanderer(seed);
        for (int turn = 0; turn < 2000 && !session.state().outcome; ++turn) {
            wander(session, wanderer);
        }
        write_replay(folder / "replay", session);
        EXPECT_EQ(Rules::hash(play_replay<Bounty>(Document::open(folder / "replay")).state()),
                  Rules::hash(session.state()));
    }
}

TEST(AdventureSaves, CarryTheirOwnTablesAndWorld) {
    Content content = shipped_content().stored();
    content.world.king = "Another";
    content.tables.realm.prices.boat = 7;
    const State state = reloaded(new_game(SharedContent::from_stored(content), {}));
    EXPECT_EQ(state.world().king, "Another");
    EXPECT_EQ(boat_rent(state), 7);
    EXPECT_EQ(&State(state).world(), &state.world());
}

TEST(AdventureSaves, RefuseWhatPlayCouldNotHaveBroughtAbout) {
    State state = new_game(shipped_content(), {});
    adventure::apply(state, step(Direction::north));
    adventure::apply(state, step(Direction::north));
    const Json sound = Bounty::write_state(state);
    const std::vector<std::tuple<std::string, Json, std::string>> cases{
        {"/hero/place/continent", 4, "hero: cannot be where he is"},
        {"/hero/gold", -1, "hero: gold: must be from 0"},
        {"/hero/rank", 4, "hero: rank"},
        {"/hero/army", Json::array(), "has no army"},
        {"/hero/army/1/troop", "militia", "two stacks of one troop"},
        {"/hero/mount", "air", "flying with an army that cannot"},
        {"/calendar/days_left", 0, "calendar: days_left"},
        {"/calendar/steps_left", 0, "calendar: steps_left"},
        {"/lands/0/sites/0/kind", "chest", "lands[0]: must have two telecaves"},
        {"/lands/3/sites/20/kind", "navmap", "a continent that does not exist"},
        {"/lands/1/foes/0/tile/x", 2'000'000'000, "foes[0]: is not on plain grass"},
        {"/castles/0/holder", {{"owner", "villain"}, {"villain", 17}}, "castles[0]: villain"},
        {"/contracts/caught/3", true, "caught or hold one castle"},
        {"/contracts/held", 9, "not the last handed out"},
        {"/scepter/y", 64, "scepter: is off the map"},
        {"/boat", {{"continent", 0}, {"x", 11}, {"y", 5}}, "boat: is not afloat"},
        {"/pending/kind", "dwelling", "pending: there is no such place"},
        {"/pending/kind", "foe", "no hostile foe"},
        {"/pending/kind", "battle", "battle: must be there"},
        {"/content/tables/chests/2/gold/extra", 0, "chests[2]: gold: extra: must be 1 or more"},
        {"/content/tables/villains/0/reward", -5, "reward: must be from 0"},
        {"/content/world/towns/3/place/continent", 9, "towns[3]: the town is off the map"},
        {"/content/world/continents/0/map/5", "~", "a row must have 64 letters"}};
    for (const auto& [pointer, value, cause] : cases) {
        Json forged = sound;
        forged.at(Json::json_pointer(pointer)) = value;
        EXPECT_THAT(test::error_of([&] { Bounty::read_state(JsonReader(forged)); }),
                    testing::HasSubstr(cause));
    }
}

}  // namespace

}  // namespace regalia::bounty::adventure
