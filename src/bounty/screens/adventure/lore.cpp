#include "bounty/screens/adventure/lore.h"

#include <fmt/core.h>

#include "ui/numbers.h"

namespace regalia::bounty::adventure {

std::string title_of(Troop troop) {
    return battle::title_of(name_of(troop));
}

std::string title_of(Spell spell) {
    return battle::title_of(name_of(spell));
}

std::string_view title_of(Artifact artifact) {
    static constexpr auto titles = name_list(
        "Ring of Heroism", "Articles of Nobility", "Shield of Protection", "Anchor of Admiralty",
        "Crown of Command", "Book of Necros", "Amulet of Augmentation", "Sword of Prowess");
    return titles[index_of(artifact)];
}

std::string_view power_of(Artifact artifact) {
    static constexpr auto powers =
        name_list("It does nothing that anyone has noticed, but it looks very well.",
                  "Your weekly commission rises by 2,000 gold.",
                  "Your troops take a quarter less damage.", "A boat costs far less to rent.",
                  "Your leadership is doubled, and so is any that you find in chests.",
                  "Your spell book holds twice as much, and grows twice as fast from chests.",
                  "Your spell power rises by 5.", "Your troops deal half as much damage again.");
    return powers[index_of(artifact)];
}

std::string_view title_of(Home home) {
    static constexpr auto titles =
        name_list("Wagon camp", "Tree house", "Cave", "Dungeon", "The king’s castle");
    return titles[index_of(home)];
}

std::string range_of(RoughSize size) {
    const int floor = rough_size_floors[index_of(size)];
    if (size == RoughSize::multitude) return fmt::format("{}+", floor);
    return fmt::format("{}–{}", floor, rough_size_floors[index_of(size) + 1] - 1);
}

std::string listed(const RoughArmy& army) {
    std::string list;
    for (const RoughStack& stack : army) {
        list += fmt::format("{}{} {}", list.empty() ? "" : ", ", range_of(stack.size),
                            name_of(stack.troop));
    }
    return list.empty() ? "no troops" : list;
}

std::string holder_name(const State& state, const Holder& holder) {
    if (holder.villain) return state.tables().villains[*holder.villain].name;
    return holder.owner == Owner::hero ? "you" : "monsters";
}

std::string castle_title(const State& state, int castle) {
    return fmt::format("Castle {}", state.world().castles[castle].name);
}

std::string address_of(const State& state, Place place) {
    return fmt::format("{} ({}, {})", state.world().continents[place.continent].name, place.tile.x,
                       place.tile.y);
}

std::string effect_in(const State& state, Spell spell) {
    const std::string yield = ui::grouped(spell_yield(state, spell));
    switch (spell) {
        case Spell::bridge:
            return fmt::format("Spans up to {} tiles of water",
                               state.tables().spells[spell].strength);
        case Spell::time_stop: return fmt::format("{} steps that take no time", yield);
        case Spell::find_villain: return "Shows where your quarry hides";
        case Spell::castle_gate: return "Takes you to a castle that you have visited";
        case Spell::town_gate: return "Takes you to a town that you have visited";
        case Spell::instant_army:
            return fmt::format("Summons {} {}", yield, name_of(rank_of(state).instant_troop));
        case Spell::raise_control:
            return fmt::format("{} more leadership until the week ends", yield);
        default:
            return battle::spell_text(
                spell, state.tables().spells[spell].strength * state.hero.spell_power);
    }
}

std::string picture_of(Artifact artifact) {
    return fmt::format("bounty/artifacts/{}", name_of(artifact));
}

std::string portrait_of(HeroClass hero_class) {
    return fmt::format("bounty/heroes/{}_portrait", name_of(hero_class));
}

std::string portrait_of_villain(int villain) {
    return fmt::format("bounty/villains/{}", villain);
}

}  // namespace regalia::bounty::adventure
