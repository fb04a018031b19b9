#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <stdexcept>
#include <utility>

#include "bounty/adventure/game.h"
#include "bounty/adventure/invariants.h"
#include "bounty/adventure/queries.h"
#include "bounty/adventure/setup.h"
#include "bounty/adventure/sight.h"
#include "bounty/adventure/travel.h"
#include "bounty/formats/world_file.h"

namespace regalia::bounty::adventure {
namespace {

/// A dogged player. It gives only legal commands, and of the game's secrets it knows only where
/// the scepter lies, and where the towns and castles stand.
class Adventurer {
public:
    explicit Adventurer(State start) : state_(std::move(start)) {}

    const State& state() const { return state_; }
    const std::set<Action>& actions() const { return actions_; }

    /// Makes one trip toward whatever is most pressing.
    void press_on() {
        const State& now = state();
        if (now.hero.place.continent != home_continent) {
            if (approach(now.scepter.tile)) give({.action = Action::search});
        } else if (is_worn_down()) {
            if (approach(now.world().home)) recruit();
        } else if (!now.hero.siege_weapons || !now.boat || boat_lost_) {
            if (approach(now.world().towns[huntersville].place.tile)) equip();
        } else if (!now.contracts.caught[0]) {
            hunt();
        } else if (!now.lands[now.scepter.continent].charted) {
            explore(now.hero.place.tile);
        } else if (approach(now.boat->tile)) {
            give({.action = Action::sail, .target = now.scepter.continent});
        }
    }

private:
    static constexpr int huntersville = 0x15;

    void give(const Command& command) {
        if (const Refusal refusal = check(state_, command)) {
            throw std::logic_error(std::string(*refusal));
        }
        adventure::apply(state_, command);
        actions_.insert(command.action);
    }

    bool give_if_legal(const Command& command) {
        if (check(state(), command)) return false;
        give(command);
        return true;
    }

    bool is_worn_down() const {
        const Hero& hero = state().hero;
        const int strength =
            10 * (count_of(hero.army, Troop::archers) + count_of(hero.army, Troop::pikemen));
        return strength < hero.leadership * 3 / 2 || villains_needed(state()) == 0;
    }

    void recruit() {
        give({.action = Action::audience});
        for (const Troop troop : {Troop::archers, Troop::pikemen, Troop::militia}) {
            const std::vector<Offer> list = offers(state());
            const int most = std::ranges::find(list, troop, &Offer::troop)->most;
            give_if_legal({.action = Action::recruit, .troop = troop, .count = most});
        }
        if (state().hero.army.size() > 1) {
            give_if_legal({.action = Action::dismiss, .troop = Troop::peasants});
        }
        if (is_worn_down()) give({.action = Action::end_week});
    }

    void equip() {
        if (!state().contracts.held) give({.action = Action::take_contract});
        give_if_legal({.action = Action::buy_siege_weapons});
        if (!state().hero.siege_weapons) return give({.action = Action::end_week});
        give_if_legal({.action = Action::cancel_boat});
        boat_lost_ = !give_if_legal({.action = Action::hire_boat});
        if (boat_lost_) give({.action = Action::end_week});
    }

    /// Asks from town to town for the first villain, and besieges him.
    void hunt() {
        const World& world = state().world();
        for (int id = 0; id < town_count; ++id) {
            const std::optional<Report>& report = state().towns[id].report;
            if (world.towns[id].place.continent != home_continent) continue;
            if (report && report->holder.villain != 0) continue;
            if (approach(report ? world.castles[id].place.tile : world.towns[id].place.tile)) {
                give({.action = report ? Action::besiege : Action::ask_report});
                answer();
            }
            return;
        }
    }

    /// Returns whether the hero is there already.
    bool approach(Tile goal) {
        if ((state().pending ? state().pending->tile : state().hero.place.tile) == goal) {
            return true;
        }
        if (!follow_route(goal)) explore(goal);
        return false;
    }

    /// Goes to a chest or the edge of the fog, or failing those to a foe that bars the way.
    void explore(Tile toward) {
        const auto promising = [&](Tile tile) { return is_worth_a_look(tile); };
        if (try_nearest(toward, promising)) return;
        hopeless_ = {};
        if (try_nearest(toward, promising)) return;
        hopeless_ = {};
        if (try_nearest(toward, [&](Tile tile) { return sight(tile).foe; })) return;
        give({.action = Action::end_week});
    }

    Sight sight(Tile tile) const { return sight_of(state(), state().here(tile)).value(); }

    bool is_worth_a_look(Tile tile) const {
        const Sight seen = sight(tile);
        if (seen.feature == Feature::chest || seen.feature == Feature::artifact) return true;
        const bool open =
            std::string_view(".~d=").find(letter_of(seen.terrain)) != std::string_view::npos;
        return open && seen.feature == Feature::none &&
               std::ranges::any_of(all_directions, [&](Direction direction) {
                   return on_map(tile + direction) &&
                          !is_known(state(), state().here(tile + direction));
               });
    }

    bool try_nearest(Tile toward, const std::function<bool(Tile)>& wanted) {
        std::vector<Tile> tiles;
        for (int id = 0; id < map_size * map_size; ++id) {
            const Tile tile{id % map_size, id / map_size};
            if (is_known(state(), state().here(tile)) && !hopeless_.contains(tile)) {
                tiles.push_back(tile);
            }
        }
        std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return steps_between(tile, toward); });
        for (const Tile tile : tiles) {
            if (wanted(tile) && tile != state().hero.place.tile && follow_route(tile)) return true;
            hopeless_.insert(tile);
        }
        return false;
    }

    /// Stops at the first surprise. Returns whether there was a route.
    bool follow_route(Tile goal) {
        const std::optional<Route> route = plan_route(state(), goal);
        if (!route) return false;
        for (const Leg& leg : route->legs) {
            if (!give_if_legal(leg.command)) break;
            answer();
            if (state().hero.place.tile != leg.tile) break;
        }
        return true;
    }

    void answer() {
        give_if_legal(
            {.action = state().hero.gold < 2000 ? Action::take_gold : Action::take_leadership});
        give_if_legal({.action = Action::fight});
        give_if_legal({.action = Action::decline});
        while (state().battle) give(in_battle({battle::Action::automatic}));
        if (!state().hero.siege_weapons) boat_lost_ = true;
    }

    State state_;
    bool boat_lost_ = false;  ///< A defeat has left it who knows where.
    TileSet hopeless_;
    std::set<Action> actions_;
};

/// The first game that he wins of those with the scepter abroad. He is crude, and loses many.
std::optional<Adventurer> first_winner() {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Adventurer adventurer(new_game(
            shipped_content(),
            {.seed = seed, .hero_class = HeroClass::barbarian, .difficulty = Difficulty::easy}));
        const State& state = adventurer.state();
        if (state.scepter.continent != 1) continue;
        for (int trip = 0; trip < 10'000 && !state.outcome; ++trip) adventurer.press_on();
        if (state.outcome == Outcome::won) return adventurer;
    }
    return std::nullopt;
}

TEST(Victory, AWholeAdventureIsWonByLegalCommands) {
    const std::optional<Adventurer> winner = first_winner();
    ASSERT_TRUE(winner);
    EXPECT_THAT(winner->actions(),
                testing::IsSupersetOf({Action::recruit, Action::take_contract, Action::besiege,
                                       Action::sail, Action::search}));
    EXPECT_TRUE(winner->state().contracts.caught[0]);
    EXPECT_EQ(rank_of(winner->state()).title, "Chieftain");
    EXPECT_EQ(winner->state().hero.place, winner->state().scepter);
    verify(winner->state());
}

}  // namespace

}  // namespace regalia::bounty::adventure
