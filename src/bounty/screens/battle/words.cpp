#include "bounty/screens/battle/words.h"

#include <fmt/core.h>

#include <cctype>

#include "bounty/battle/damage.h"
#include "ui/numbers.h"

namespace regalia::bounty::battle {
namespace {

constexpr auto singular_names =
    name_list("peasant", "sprite", "militiaman", "wolf", "skeleton", "zombie", "gnome", "orc",
              "archer", "elf", "pikeman", "nomad", "dwarf", "ghost", "knight", "ogre", "barbarian",
              "troll", "rider", "druid", "archmage", "vampire", "giant", "demon", "dragon");
static_assert(singular_names.size() == troop_count);

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(text[0]));
    return text;
}

std::string ability_text(Ability ability) {
    switch (ability) {
        case Ability::fly: return "Flies. ";
        case Ability::carry: return "";
        case Ability::undead: return "Undead. ";
        case Ability::absorb: return "The slain join it. ";
        case Ability::drain: return "Blood revives its dead. ";
        case Ability::regenerate: return "Heals after every turn. ";
        case Ability::halve: return fmt::format("{}% of blows halve a stack. ", halving_percent);
        case Ability::magic_shots: return "Shoots magic. ";
        case Ability::immune: return "Ignores magic. ";
    }
    return "";
}

std::string harm_text(const Battle& battle, const Event& event) {
    if (event.amount > 0) return "killing " + creatures(battle[event.unit].troop, event.amount);
    if (event.damage == 0) return fmt::format("leaving {} unhurt", stack_name(battle, event.unit));
    return "wounding " + stack_name(battle, event.unit);
}

std::string blow_text(const Battle& battle, const Event& event, std::string_view verb) {
    return fmt::format("{} {}{}, {}", stack_name(battle, event.attacker), verb,
                       event.halved ? " with hellish force" : "", harm_text(battle, event));
}

std::string ending_text(Ending ending) {
    switch (ending) {
        case Ending::victory: return "the field is yours";
        case Ending::wiped_out: return "your army has fallen";
        case Ending::gave_up: return "you give up the fight";
        case Ending::stalemate: return "the fight is called off";
    }
    return "";
}

std::string log_clause(const Battle& battle, const Event& event) {
    const std::string stack = stack_name(battle, event.unit);
    const std::string gained = ui::grouped(event.amount);
    switch (event.kind) {
        case EventKind::walked: return stack + " move";
        case EventKind::flew: return stack + " take wing";
        case EventKind::waited: return stack + " wait";
        case EventKind::passed: return stack + " stand still";
        case EventKind::struck: return blow_text(battle, event, "strike");
        case EventKind::retaliated: return blow_text(battle, event, "hit back");
        case EventKind::shot: return blow_text(battle, event, "shoot");
        case EventKind::cast:
            return fmt::format("you cast {} on {}", title_of(name_of(event.spell)), stack);
        case EventKind::blasted: return "the spell lands, " + harm_text(battle, event);
        case EventKind::unharmed: return "the magic has no hold on " + stack;
        case EventKind::cloned: return fmt::format("{} grow by {}", stack, gained);
        case EventKind::resurrected:
            return fmt::format("{} regain {} of their dead", stack, gained);
        case EventKind::absorbed: return fmt::format("{} gain {} from the slain", stack, gained);
        case EventKind::drained:
            return stack + (event.amount > 0 ? " feed and regain " + gained : " feed and heal");
        case EventKind::regenerated: return stack + " heal";
        case EventKind::teleported: return stack + " are whisked away";
        case EventKind::frozen: return stack + " are frozen to the spot";
        case EventKind::thawed: return stack + " thaw";
        case EventKind::lost_control: return stack + " are out of control";
        case EventKind::regained_control: return stack + " obey you again";
        case EventKind::destroyed: return stack + " are destroyed";
        case EventKind::ended: return ending_text(static_cast<Ending>(event.amount));
        case EventKind::round_began: break;
    }
    return "";
}

}  // namespace

std::string title_of(std::string_view id) {
    const std::size_t gap = id.find('_');
    const std::string word = capitalised(std::string(id.substr(0, gap)));
    return gap == std::string_view::npos ? word : word + ' ' + title_of(id.substr(gap + 1));
}

std::string sentence(std::string_view refusal) {
    return refusal.empty() ? "" : capitalised(std::string(refusal)) + '.';
}

std::string creatures(Troop troop, std::int64_t count) {
    return fmt::format("{} {}", ui::grouped(count),
                       count == 1 ? singular_names[index_of(troop)] : name_of(troop));
}

std::string stack_name(const Battle& battle, UnitId unit) {
    return fmt::format("{} {}", side_of(unit) == Side::hero ? "your" : "the",
                       name_of(battle[unit].troop));
}

std::string span_text(Span span) {
    if (span.low == span.high) return ui::grouped(span.low);
    return fmt::format("{}–{}", ui::grouped(span.low), ui::grouped(span.high));
}

std::string abilities_text(const Figures& figures) {
    std::string text;
    for (const Ability ability : figures.abilities) text += ability_text(ability);
    return text;
}

std::string figures_text(const Figures& figures) {
    const std::string shots = fmt::format(", {} shots of {}", figures.shots,
                                          span_text({figures.ranged.low, figures.ranged.high}));
    return fmt::format("Health {}, skill {}, moves {}, blow {}{}. {}", figures.hit_points,
                       figures.skill, figures.moves,
                       span_text({figures.melee.low, figures.melee.high}),
                       figures.shots > 0 ? shots : "", abilities_text(figures));
}

std::string spell_text(Spell spell, int potency) {
    switch (spell) {
        case Spell::clone:
            return fmt::format("Adds {} of creatures to a stack of yours",
                               ui::counted(potency, "hit point"));
        case Spell::teleport: return "Moves any stack to a free cell";
        case Spell::freeze: return "Stops an enemy moving for a turn";
        case Spell::resurrect:
            return fmt::format("Raises {} in a stack of yours", ui::counted(potency, "creature"));
        case Spell::turn_undead:
            return fmt::format("{} damage to the undead", ui::grouped(potency));
        default: return fmt::format("{} damage to an enemy", ui::grouped(potency));
    }
}

std::string log_text(const Battle& battle, const Event& event) {
    if (event.kind == EventKind::round_began) return fmt::format("Round {}", event.amount);
    return sentence(log_clause(battle, event));
}

}  // namespace regalia::bounty::battle
