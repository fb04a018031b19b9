#include "core/json_fields.h"
#include "monarch/formats/monarch.h"
#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

constexpr auto command_types = name_list("tax", "order", "default_order", "alliance");
static_assert(command_types.size() == std::variant_size_v<Command>);

Side read_kingdom(const JsonReader& reader) {
    return kingdom_sides[reader.integer(0, kingdom_count - 1)];
}

void read_follow_up(const JsonReader& reader, bool& repeat, Afterwards& afterwards) {
    if (const auto given = reader.find("repeat")) repeat = given->boolean();
    if (const auto given = reader.find("then")) afterwards = given->named<Afterwards>();
}

Command read_tax(const JsonReader& reader) {
    reader.allow_only({"type", "side", "rate"});
    SetTax command{.side = read_kingdom(reader["side"])};
    const JsonReader rate = reader["rate"];
    if (!rate.is_text()) {
        command.rate = rate.small_integer(0, max_tax_rate);
    } else if (rate.text() != "auto") {
        rate.fail("must be a whole number or \"auto\"");
    }
    return command;
}

Command read_order(const JsonReader& reader) {
    reader.allow_only({"type", "unit", "order", "x", "y", "repeat", "then"});
    GiveOrder command{.unit = static_cast<UnitId>(reader["unit"].integer(0, slot_count - 1)),
                      .order = reader["order"].named<Order>()};
    if (command.order > Order::hold || reader.find("x") || reader.find("y")) {
        command.target = Tile{reader["x"].small_integer(0, map_size - 1),
                              reader["y"].small_integer(0, map_size - 1)};
    }
    read_follow_up(reader, command.repeat, command.afterwards);
    return command;
}

Command read_default_order(const JsonReader& reader) {
    reader.allow_only({"type", "side", "order", "repeat", "then"});
    SetDefaultOrder command{read_kingdom(reader["side"]), {reader["order"].named<Order>()}};
    read_follow_up(reader, command.order.repeat, command.order.afterwards);
    return command;
}

Command read_alliance(const JsonReader& reader) {
    reader.allow_only({"type", "partner"});
    if (reader["partner"].is_null()) return ChooseAlly{};
    return ChooseAlly{read_kingdom(reader["partner"])};
}

Json keys_of(const SetTax& command) {
    return {{"side", index_of(command.side)},
            {"rate", command.rate ? Json(*command.rate) : Json("auto")}};
}

Json keys_of(const GiveOrder& command) {
    Json keys = command.target ? to_json(*command.target) : Json::object();
    keys.update({{"unit", index_of(command.unit)},
                 {"order", name_of(command.order)},
                 {"repeat", command.repeat},
                 {"then", name_of(command.afterwards)}});
    return keys;
}

Json keys_of(const SetDefaultOrder& command) {
    return {{"side", index_of(command.side)},
            {"order", name_of(command.order.order)},
            {"repeat", command.order.repeat},
            {"then", name_of(command.order.afterwards)}};
}

Json keys_of(const ChooseAlly& command) {
    return {{"partner", command.partner ? Json(index_of(*command.partner)) : Json()}};
}

}  // namespace

Json Monarch::write_command(const Command& command) {
    Json json = std::visit([](const auto& typed) { return keys_of(typed); }, command);
    json["type"] = command_types[command.index()];
    return json;
}

Command Monarch::read_command(const JsonReader& reader) {
    constexpr std::array readers{read_tax, read_order, read_default_order, read_alliance};
    return readers[reader["type"].choice(command_types)](reader);
}

}  // namespace regalia::monarch
