#include "bounty/formats/battle_json.h"

#include "bounty/battle/damage.h"
#include "core/json_fields.h"

namespace regalia::bounty {
namespace {

void write_battle_cell(Json& object, battle::Cell cell, const std::string& prefix = "") {
    object[prefix + "x"] = x_of(cell);
    object[prefix + "y"] = y_of(cell);
}

Json battle_slot_view(battle::UnitId id) {
    return {{"side", name_of(side_of(id))}, {"slot", slot_of(id)}};
}

Json battle_stack_view(const battle::Battle& state, battle::UnitId id) {
    const battle::Unit& unit = state[id];
    Json view = battle_slot_view(id);
    write_battle_cell(view, unit.cell);
    view["troop"] = name_of(unit.troop);
    view["count"] = unit.count;
    view["initial_count"] = unit.initial_count;
    view["injury"] = unit.injury;
    view["shots"] = unit.shots;
    view["moves"] = unit.moves;
    view["morale"] = name_of(morale_of(state, id));
    view["out_of_control"] = state.out_of_control.has(id);
    view["frozen"] = state.frozen.has(id);
    view["retaliated"] = state.retaliated.has(id);
    view["acted"] = state.acted.has(id);
    view["waited"] = state.waited.has(id);
    view["flown"] = state.flown.has(id);
    return view;
}

Json battle_hero_view(const battle::Commander& hero) {
    Json view{{"leadership", hero.leadership},
              {"spell_power", hero.spell_power},
              {"knows_magic", hero.knows_magic},
              {"spells", Json::object()},
              {"artifacts", Json::array()}};
    for (int spell = 0; spell < spell_count; ++spell) {
        const int charges = hero.spells.charges[spell];
        if (charges > 0) view["spells"][std::string(names<Spell>[spell])] = charges;
    }
    for (const Artifact artifact : hero.artifacts) view["artifacts"].push_back(name_of(artifact));
    return view;
}

void add_battle_event_details(Json& view, const battle::Event& event) {
    using enum battle::EventKind;
    switch (event.kind) {
        case walked:
        case flew:
        case teleported: return write_battle_cell(view, event.from, "from_");
        case struck:
        case retaliated:
        case shot:
            return view.update({{"attacker", battle_slot_view(event.attacker)},
                                {"damage", event.damage},
                                {"kills", event.amount},
                                {"halved", event.halved}});
        case blasted:
            return view.update({{"spell", name_of(event.spell)},
                                {"damage", event.damage},
                                {"kills", event.amount}});
        case cast: view["spell"] = name_of(event.spell); return;
        case cloned:
        case resurrected:
        case absorbed:
        case drained:
        case regenerated: view["amount"] = event.amount; return;
        default: return;
    }
}

}  // namespace

battle::Cell read_battle_cell(const JsonReader& x, const JsonReader& y) {
    const int column = x.small_integer(0, battle::columns - 1);
    return battle::cell_at(column, y.small_integer(0, battle::rows - 1));
}

Json BattleGame::write_state(const State& state) {
    return to_json(state);
}

battle::Battle BattleGame::read_state(const JsonReader& reader) {
    auto state = from_json<State>(reader);
    blaming(reader.place(), [&] { verify(state); });
    return state;
}

Json BattleGame::write_command(const Command& command) {
    Json json{{"type", name_of(command.action)}};
    if (takes_cell(command.action)) write_battle_cell(json, command.cell);
    if (command.action != battle::Action::cast) return json;
    json["spell"] = name_of(command.spell);
    if (command.spell == Spell::teleport) write_battle_cell(json, command.destination, "to_");
    return json;
}

battle::Command BattleGame::read_command(const JsonReader& reader) {
    Command command{reader["type"].named<battle::Action>()};
    if (!takes_cell(command.action)) {
        reader.allow_only({"type"});
        return command;
    }
    if (command.action == battle::Action::cast) command.spell = reader["spell"].named<Spell>();
    if (command.action != battle::Action::cast) {
        reader.allow_only({"type", "x", "y"});
    } else if (command.spell != Spell::teleport) {
        reader.allow_only({"type", "spell", "x", "y"});
    } else {
        reader.allow_only({"type", "spell", "x", "y", "to_x", "to_y"});
        command.destination = read_battle_cell(reader["to_x"], reader["to_y"]);
    }
    command.cell = read_battle_cell(reader["x"], reader["y"]);
    return command;
}

Json BattleGame::view(const State& state, bool /*reveal*/) {
    Json view{{"round", state.round},
              {"siege", state.siege},
              {"troop_cast", state.troop_cast},
              {"has_cast", state.has_cast},
              {"hero", battle_hero_view(state.hero)},
              {"spoils", state.spoils},
              {"followers_killed", state.followers_killed},
              {"ending", to_json(state.ending)},
              {"stacks", Json::array()},
              {"obstacles", Json::array()}};
    view["outcome"] = state.ending ? Json(state.won() ? "won" : "lost") : Json();
    view["acting"] = state.ending ? Json() : battle_slot_view(state.acting);
    for (const battle::UnitId id : battle::all_units) {
        if (state[id].initial_count > 0) view["stacks"].push_back(battle_stack_view(state, id));
    }
    for (const battle::Cell cell : state.obstacles) {
        view["obstacles"].push_back({x_of(cell), y_of(cell)});
    }
    return view;
}

Json BattleGame::write_event(const Event& event) {
    Json view{{"type", name_of(event.kind)}};
    if (event.kind == battle::EventKind::round_began) {
        view["round"] = event.amount;
    } else if (event.kind == battle::EventKind::ended) {
        view["ending"] = name_of(static_cast<battle::Ending>(event.amount));
    } else {
        view.update(battle_slot_view(event.unit));
        view.update({{"count", event.count}, {"injury", event.injury}});
        write_battle_cell(view, event.cell);
        add_battle_event_details(view, event);
    }
    return view;
}

Json BattleGame::write_events(const std::vector<Event>& events) {
    Json list = Json::array();
    for (const Event& event : events) list.push_back(write_event(event));
    return list;
}

}  // namespace regalia::bounty
