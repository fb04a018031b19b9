#include "bounty/screens/adventure/news.h"

#include <fmt/core.h>

#include <utility>

#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/posters.h"
#include "bounty/screens/adventure/quest_battle.h"
#include "bounty/screens/adventure/tale.h"
#include "bounty/screens/adventure/week_end.h"
#include "ui/numbers.h"

namespace regalia::bounty::adventure {
namespace {

/// Has an overload for each event that the player is told of.
class Herald {
public:
    Herald(Quest& quest, std::span<const Event> events)
        : quest_(quest), state_(quest.state()), events_(events) {}

    std::vector<std::unique_ptr<ui::Screen>> take_news() { return std::move(news_); }

    void operator()(const auto& /*unremarkable*/) {}

    void operator()(const WeekEnded& week) {
        if (!state_.outcome) news_.push_back(std::make_unique<WeekEndDialog>(state_, week));
    }

    void operator()(const ContractTaken& contract) {
        news_.push_back(std::make_unique<Posters>(state_, contract.villain));
    }

    void operator()(const SignRead& sign) { tell({"sign", "A signpost", sign.text}); }

    void operator()(const ChestOpened& chest) {
        const std::string amount = ui::grouped(chest.amount);
        switch (chest.treasure) {
            case Treasure::gold: return;  // The choice has a dialog of its own.
            case Treasure::commission:
                return found("Deeds to a silver mine! The king adds its worth to your weekly pay.",
                             {"icons/coin", "Income a week", fmt::format("+{}", amount)});
            case Treasure::spell_power:
                return found(
                    "A stoppered flask. You drink it, which turns out to have been wise.",
                    {"bounty/icons/spell_power", "Spell power", fmt::format("+{}", amount)});
            case Treasure::max_spells:
                return found(
                    "Blank pages of dragon vellum. Your spell book now holds more.",
                    {"bounty/icons/spell_book", "Room for spells", fmt::format("+{}", amount)});
            case Treasure::spells:
                return found(
                    "Scrolls, a little damp but quite usable.",
                    {art_of(*chest.spell), title_of(*chest.spell), fmt::format("+{}", amount)});
            case Treasure::nothing:
                return tell({"dig", "An empty chest", "Somebody was here first."});
        }
    }

    void operator()(const ArtifactFound& find) {
        tell({"chest",
              std::string(title_of(find.artifact)),
              fmt::format("{}\nA piece of the scepter’s map was wrapped round it.",
                          power_of(find.artifact)),
              {{picture_of(find.artifact)}}});
    }

    void operator()(const NavmapFound& find) {
        const std::string& land = state_.world().continents[find.continent].name;
        found(fmt::format("A sea chart! From aboard a boat you can now sail to {}.", land),
              {"bounty/map/chart", land});
    }

    void operator()(const OrbFound& find) {
        const std::string& land = state_.world().continents[find.continent].name;
        found(fmt::format("A crystal orb. In its depths you see all of {}.", land),
              {"bounty/map/orb", "Orb"});
    }

    void operator()(const JoinersMet& band) {
        if (!band.fled) return;
        tell({"foe",
              "A wandering band",
              "They would have joined you, but your army has no free place. They melt away.",
              {exhibit_of(band.stack)}});
    }

    void operator()(const ReportGiven& given) {
        tell({"castle", castle_title(state_, given.castle),
              fmt::format("It stands in {}, and is held by {}.",
                          address_of(state_, state_.world().castles[given.castle].place),
                          holder_name(state_, given.report.holder)),
              exhibits_of(given.report.army)});
    }

    void operator()(const Promoted& /*promotion*/) {
        const Hero& hero = state_.hero;
        tell({"audience",
              state_.world().king,
              fmt::format("“The realm sleeps easier for your work. Rise, {}!”",
                          rank_of(state_).title),
              {{"bounty/icons/leadership", "Leadership", ui::grouped(hero.base_leadership)},
               {"icons/coin", "Commission", ui::grouped(hero.commission)},
               {"bounty/icons/spell_power", "Spell power", ui::grouped(hero.spell_power)},
               {"bounty/icons/spell_book", "Spells", ui::grouped(hero.max_spells)}}});
    }

    void operator()(const AudienceHeld& audience) {
        tell({"audience",
              state_.world().king,
              audience.villains_needed
                  ? fmt::format("“Bring me {}, {}, and we shall speak of a higher rank.”",
                                ui::counted(*audience.villains_needed, "more villain"),
                                rank_of(state_).title)
                  : "“I have no more honours to give. Only find my scepter, and soon.”",
              {{"bounty/villains/king"}}});
    }

    void operator()(const Bought& bought) {
        if (bought.ware != Ware::magic) return;
        tell({"alcove", "The art is yours",
              "The archmage shows you how it is done, pockets your gold, and vanishes, tower and "
              "all."});
    }

    void operator()(const SpellCast& cast) {
        quest_.message.show(cast.spell == Spell::bridge && cast.amount == 0
                                ? "There was no water to bridge."
                                : fmt::format("You cast {}.", title_of(cast.spell)));
    }

    void operator()(const VillainLocated& located) {
        tell({"alcove",
              "The mists part",
              fmt::format("Your quarry hides in {}, in {}.", castle_title(state_, located.castle),
                          address_of(state_, state_.world().castles[located.castle].place)),
              {villain(located.villain)}});
    }

    void operator()(const BattleBegan& /*battle*/) {
        news_.push_back(battle_screen_for(quest_, events_));
    }

    void operator()(const VillainCaught& caught) {
        tell({"audience",
              "Caught!",
              fmt::format("The king pays {} gold, and in the villain’s boot you find a piece of "
                          "the scepter’s map.",
                          ui::grouped(caught.reward)),
              {villain(caught.villain)}});
    }

    void operator()(const VillainEscaped& escape) {
        const std::string refuge =
            escape.castle_lost
                ? fmt::format("your own {}", castle_title(state_, *escape.castle_lost))
                : "another castle";
        tell({"castle",
              "Escaped!",
              fmt::format("You held no contract for this villain, who goes free and makes for {}.",
                          refuge),
              {villain(escape.villain)}});
    }

    void operator()(const Defeated& defeat) {
        static constexpr auto causes =
            name_list("Your army is destroyed.", "You have sent your last troops away.",
                      "Your unpaid army has left you.");
        if (state_.outcome) return;
        tell({"audience",
              "Home in disgrace",
              fmt::format(
                  "{} The king takes back any siege weapons, sighs, and finds you a few peasants.",
                  causes[index_of(defeat.cause)]),
              {exhibit_of(state_.hero.army[0])}});
    }

    void operator()(const Searched& search) {
        if (search.found) return;
        news_.insert(news_.begin(),
                     std::make_unique<TaleDialog>(
                         Tale{"dig", "Nothing but worms",
                              fmt::format("The scepter is not here. The search has cost {}.",
                                          ui::counted(search.days, "day"))}));
    }

    void operator()(const Transported& passage) {
        if (passage.by == Passage::telecave) {
            quest_.message.show("The cave leads somewhere else entirely.");
        }
        if (passage.by != Passage::voyage) return;
        tell({"sea", "Land ho!",
              fmt::format("After a voyage that takes the rest of the week, you reach {}.",
                          state_.world().continents[passage.to.continent].name)});
    }

private:
    void tell(Tale tale) { news_.push_back(std::make_unique<TaleDialog>(std::move(tale))); }
    void found(std::string text, Exhibit exhibit) {
        tell({"chest", "Treasure", std::move(text), {std::move(exhibit)}});
    }
    Exhibit villain(int id) const {
        return {portrait_of_villain(id), state_.tables().villains[id].name};
    }

    Quest& quest_;
    const State& state_;
    std::span<const Event> events_;
    std::vector<std::unique_ptr<ui::Screen>> news_;
};

}  // namespace

std::vector<std::unique_ptr<ui::Screen>> news_of(Quest& quest, const std::vector<Event>& events) {
    Herald herald(quest, events);
    for (const Event& event : events) std::visit(herald, event);
    return herald.take_news();
}

}  // namespace regalia::bounty::adventure
