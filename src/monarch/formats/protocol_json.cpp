#include "core/json_fields.h"
#include "monarch/formats/monarch.h"
#include "monarch/formats/stage_file.h"
#include "monarch/rules/ending.h"
#include "monarch/rules/tax.h"

namespace regalia::monarch {
namespace {

Json number_of(std::optional<Side> side) {
    return side ? Json(index_of(*side)) : Json();
}

Json unit_view(const Unit& unit) {
    const Job& job = unit.job;
    Json view = Json::object();
    view["id"] = index_of(unit.id);
    view["side"] = index_of(unit.side);
    view["x"] = unit.at.x;
    view["y"] = unit.at.y;
    view["strength"] = unit.strength;
    view["leader"] = unit.leader;
    view["facing"] = name_of(unit.facing);
    view["order"] = name_of(job.ordered ? job.order : Order::automatic);
    view["job"] = name_of(job.order);
    view["purpose"] = name_of(job.purpose);
    view["target"] = to_json(job.target);
    view["steps_left"] = unit.route.size();
    view["stall"] = name_of(unit.stall);
    return view;
}

Json kingdom_view(const State& state, Side side) {
    const Kingdom& kingdom = state.kingdom(side);
    const Side ally = state.ally_of(side);
    return {{"funds", kingdom.funds},
            {"tax", tax_rate_of(kingdom)},
            {"auto_tax", !kingdom.tax_rate},
            {"population", kingdom.population},
            {"alive", !kingdom.fallen},
            {"seat", name_of(kingdom.seat)},
            {"castle", to_json(kingdom.castle)},
            {"land", land_of(state.board, side)},
            {"losses", kingdom.losses},
            {"ally", ally == side ? Json() : number_of(ally)},
            {"default_order", name_of(kingdom.default_order.order)}};
}

Json score_view(const Ending& ending) {
    const Score score = score_of(ending);
    return {{"days_left", ending.days_left},
            {"area_percent", score.area * 100.0 / whole_area},
            {"battle_percent", to_json(score.battle_percent)},
            {"penalty", score.penalty},
            {"bonus", score.bonus},
            {"carry_over", score.carry_over}};
}

Json event_view(const Event& event) {
    Json view = to_json(event.tile);
    view["type"] = name_of(event.kind);
    view["side"] = index_of(event.side);
    if (event.unit) view["unit"] = index_of(*event.unit);
    if (event.other) view["other"] = index_of(*event.other);
    if (event.kind == EventKind::merged) {
        view["into"] = event.amount;
    } else if (event.kind == EventKind::order_stalled) {
        view["stall"] = name_of(static_cast<Stall>(event.amount));
    } else if (event.amount != 0 || event.kind == EventKind::tax_collected) {
        view["amount"] = event.amount;
    }
    return view;
}

/// These come many to a tick, and serve only to animate what the state already says.
bool is_for_show(const Event& event) {
    return event.kind == EventKind::blow || event.kind == EventKind::work ||
           event.kind == EventKind::unit_gone;
}

}  // namespace

Session<Monarch> Monarch::start(const JsonReader& request) {
    request.allow_only({"op", "game", "stage", "seed", "seats", "carried_days"});
    Setup setup;
    if (const auto seed = request.find("seed")) setup.seed = seed->unsigned_integer();
    if (const auto seats = request.find("seats")) {
        setup.seats = from_json<decltype(setup.seats)>(*seats);
    }
    if (const auto days = request.find("carried_days")) {
        setup.carried_days = days->small_integer(0, max_carried_days);
    }

    const std::string name = request["stage"].text();
    const Stage stage = find_stage(name);
    return {new_game(stage, setup),
            {.title = stage.name, .scenario = is_shipped_stage(name) ? name : ""}};
}

Json Monarch::view(const State& state, bool /*reveal*/) {
    Json view = to_json(state.board);
    view["tick"] = state.tick;
    view["days_left"] = state.days_left();
    view["outcome"] = state.ending ? Json(state.ending->won ? "won" : "lost") : Json();
    view["score"] = state.ending ? score_view(*state.ending) : Json();
    Json& units = view["units"] = Json::array();
    for (const Unit& unit : state.units) {
        if (unit.alive()) units.push_back(unit_view(unit));
    }
    for (const Side side : kingdom_sides) view["kingdoms"].push_back(kingdom_view(state, side));
    return view;
}

Json Monarch::write_events(const std::vector<Event>& events) {
    Json list = Json::array();
    for (const Event& event : events) {
        if (!is_for_show(event)) list.push_back(event_view(event));
    }
    return list;
}

}  // namespace regalia::monarch
