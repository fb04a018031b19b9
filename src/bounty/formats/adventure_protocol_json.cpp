#include <variant>

#include "bounty/adventure/setup.h"
#include "bounty/formats/battle_json.h"
#include "bounty/formats/bounty.h"
#include "bounty/formats/world_file.h"
#include "core/json_fields.h"

namespace regalia::bounty::adventure {
namespace {

Json adventure_event_view(const battle::Event& event) {
    return BattleGame::write_event(event);
}

Json adventure_event_view(const auto& event) {
    Json view = to_json(event);
    view["type"] = event.type;
    return view;
}

}  // namespace

Session<Bounty> Bounty::start(const JsonReader& request) {
    request.allow_only({"op", "game", "seed", "class", "difficulty", "world", "real_time",
                        "troop_cast", "orb_bug"});
    Setup setup;
    if (const auto given = request.find("seed")) setup.seed = given->unsigned_integer();
    if (const auto given = request.find("class")) setup.hero_class = given->named<HeroClass>();
    if (const auto given = request.find("difficulty")) {
        setup.difficulty = given->named<Difficulty>();
    }
    Options::fields(setup.options, [&](const char* key, bool& option) {
        if (const auto given = request.find(key)) option = given->boolean();
    });
    const auto world = request.find("world");
    const SharedContent content = world ? read_content(world->text()) : shipped_content();
    return {new_game(content, setup), {.title = content->world.name}};
}

Json Bounty::write_events(const std::vector<Event>& events) {
    Json list = Json::array();
    for (const Event& event : events) {
        list.push_back(
            std::visit([](const auto& typed) { return adventure_event_view(typed); }, event));
    }
    return list;
}

}  // namespace regalia::bounty::adventure
