#include <algorithm>
#include <vector>

#include "bounty/formats/battle_json.h"
#include "bounty/formats/bounty.h"
#include "core/json_fields.h"

namespace regalia::bounty::adventure {
namespace {

/// Calls `key(name, field)` for each key of a command beyond `type` and `spell`. A number's call
/// adds its range.
void for_each_key(auto& command, const auto& key) {
    switch (command.action) {
        case Action::move: return key("direction", command.direction);
        case Action::sail: return key("continent", command.target, 0, continent_count - 1);
        case Action::recruit: key("count", command.count, 1, max_stack_count); [[fallthrough]];
        case Action::dismiss:
        case Action::garrison:
        case Action::withdraw: return key("troop", command.troop);
        case Action::cast: break;
        default: return;
    }
    if (command.spell == Spell::bridge) key("direction", command.direction);
    if (command.spell == Spell::castle_gate) key("castle", command.target, 0, castle_count - 1);
    if (command.spell == Spell::town_gate) key("town", command.target, 0, town_count - 1);
}

/// The adventure's types, then the battle's. `cast` is in both, and `battle` in neither.
std::vector<std::string_view> list_command_types() {
    std::vector<std::string_view> types(names<Action>.begin(), names<Action>.end());
    std::erase(types, name_of(Action::battle));
    for (const std::string_view type : names<battle::Action>) {
        if (std::ranges::count(types, type) == 0) types.push_back(type);
    }
    return types;
}

Action read_action(const JsonReader& reader) {
    static const std::vector<std::string_view> types = list_command_types();
    const auto action = static_cast<Action>(
        std::min<std::size_t>(reader["type"].choice(types), index_of(Action::battle)));
    const bool combat = action == Action::cast && is_combat_spell(reader["spell"].named<Spell>());
    return combat ? Action::battle : action;
}

}  // namespace

Json Bounty::write_command(const Command& command) {
    if (command.action == Action::battle) return BattleGame::write_command(command.order);
    Json json{{"type", name_of(command.action)}};
    if (command.action == Action::cast) json["spell"] = name_of(command.spell);
    for_each_key(command,
                 [&](const char* key, const auto& field, auto...) { json[key] = to_json(field); });
    return json;
}

Command Bounty::read_command(const JsonReader& reader) {
    Command command{.action = read_action(reader)};
    if (command.action == Action::battle) return in_battle(BattleGame::read_command(reader));
    std::vector<std::string_view> keys{"type"};
    if (command.action == Action::cast) {
        command.spell = reader["spell"].named<Spell>();
        keys.emplace_back("spell");
    }
    for_each_key(command, [&](const char* key, const auto&...) { keys.emplace_back(key); });
    reader.allow_only(keys);
    for_each_key(command, [&]<class Field>(const char* key, Field& field, auto... range) {
        if constexpr (NamedEnum<Field>) {
            field = reader[key].named<Field>();
        } else {
            field = reader[key].small_integer(range...);
        }
    });
    return command;
}

}  // namespace regalia::bounty::adventure
