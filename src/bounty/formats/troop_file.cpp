#include "bounty/formats/troop_file.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "core/error.h"
#include "core/files.h"
#include "core/toml_reader.h"

namespace regalia::bounty {
namespace {

constexpr int max_troop_byte = std::numeric_limits<std::uint8_t>::max();

std::uint8_t read_troop_byte(const TomlReader& reader, int low, int high = max_troop_byte) {
    return static_cast<std::uint8_t>(reader.integer(low, high));
}

DamageRange read_damage_range(const TomlReader& reader) {
    const std::vector<TomlReader> ends = reader.items();
    if (ends.size() != 2) reader.fail("must be [least, most]");
    const std::uint8_t low = read_troop_byte(ends[0], 0);
    return {low, read_troop_byte(ends[1], low)};
}

Figures read_troop_figures(const TomlReader& row) {
    Figures figures{
        .hit_points = static_cast<std::int16_t>(row["hit_points"].integer(1, max_hit_points)),
        .skill = read_troop_byte(row["skill"], 1, max_skill),
        .moves = read_troop_byte(row["moves"], 1, max_moves),
        .melee = read_damage_range(row["melee"]),
        .group = row["group"].named<MoraleGroup>()};
    if (row.find("ranged") || row.find("shots")) {
        figures.ranged = read_damage_range(row["ranged"]);
        figures.shots = read_troop_byte(row["shots"], 1);
    }
    for (const TomlReader& ability : row.items_of("abilities")) {
        figures.abilities.add(ability.named<Ability>());
    }
    return figures;
}

TroopFacts read_troop_facts(const TomlReader& row) {
    row.allow_only({"skill", "moves", "hit_points", "melee", "ranged", "shots", "group",
                    "abilities", "home", "cost", "weekly_cost", "spoils", "growth",
                    "max_population"});
    return {.figures = read_troop_figures(row),
            .home = row["home"].named<Home>(),
            .cost = row["cost"].integer(1, max_price),
            .weekly_cost = row["weekly_cost"].integer(0, max_price),
            .spoils = row["spoils"].integer(0, max_troop_number),
            .growth = row["growth"].integer(0, max_troop_number),
            .max_population = row["max_population"].integer(0, max_troop_number)};
}

Stack parse_written_stack(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        throw Error(fmt::format("\"{:.60}\" must be a troop and a count, as in militia:20", text));
    }
    Stack stack{.troop = value_named<Troop>(text.substr(0, colon))};
    const std::string_view digits = text.substr(colon + 1);
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, stack.count);
    if (error != std::errc() || end != last || stack.count < 1 || stack.count > max_stack_count) {
        throw Error(fmt::format("{}: the count must be from 1 to {}, not \"{:.60}\"",
                                name_of(stack.troop), max_stack_count, digits));
    }
    return stack;
}

}  // namespace

TroopTable parse_troops(std::string_view text, const std::string& file) {
    const TomlReader root = TomlReader::parse(text, file);
    root.allow_only(names<Troop>);
    TroopTable troops;
    for (int index = 0; index < troop_count; ++index) {
        troops.rows[index] = read_troop_facts(root[names<Troop>[index]]);
    }
    return troops;
}

const TroopTable& shipped_troops() {
    static const TroopTable troops = [] {
        const Path path = data_folder() / "bounty" / "troops.toml";
        return parse_troops(read_file(path, max_toml_bytes), path.string());
    }();
    return troops;
}

Army parse_army(std::string_view text) {
    Army army;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view stack = text.substr(start, text.find(',', start) - start);
        if (army.full()) throw Error(fmt::format("an army has at most {} stacks", army_slots));
        army.push_back(parse_written_stack(stack));
        start += stack.size() + 1;
    }
    return army;
}

}  // namespace regalia::bounty
