#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "monarch/formats/monarch.h"

namespace regalia::monarch {
namespace {

Json read_and_written(std::string_view text) {
    return Monarch::write_command(Monarch::read_command(JsonReader(parse_json(text))));
}

TEST(CommandJson, EachTypeComesBackAsWritten) {
    for (const char* text : {
             R"({"type":"tax","side":3,"rate":0})",
             R"({"type":"tax","side":0,"rate":"auto"})",
             R"({"type":"order","unit":63,"order":"hold","repeat":false,"then":"standby"})",
             R"({"type":"default_order","side":1,"order":"clear","repeat":false,"then":"standby"})",
             R"({"type":"alliance","partner":3})",
             R"({"type":"alliance","partner":null})",
         }) {
        EXPECT_EQ(read_and_written(text), parse_json(text));
    }
}

TEST(CommandJson, EveryOrderRepeatsAndThenGoesOnAutoByDefault) {
    for (const char* order : {"auto", "standby", "hold", "merge", "attack_base", "build_base",
                              "clear", "build_barricade", "remove_barricade", "build_bridge",
                              "break_bridge", "seal_cave", "move"}) {
        const std::string keys =
            fmt::format(R"("type":"order","unit":1,"order":"{}","x":47,"y":0)", order);
        EXPECT_EQ(read_and_written('{' + keys + '}'),
                  parse_json('{' + keys + R"(,"repeat":true,"then":"auto"})"));
    }
}

}  // namespace
}  // namespace regalia::monarch
