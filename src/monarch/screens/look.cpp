#include "monarch/screens/look.h"

namespace regalia::monarch {

ui::Color color_of(Side side) {
    constexpr std::array colors{ui::rgb(0x3d6fd1), ui::rgb(0xd6453d), ui::rgb(0xe5b52f),
                                ui::rgb(0x8a56c2), ui::rgb(0x4d5a5c)};
    return colors[index_of(side)];
}

std::string_view emblem_of(Side side) {
    static constexpr auto emblems =
        name_list("monarch/emblem_1", "monarch/emblem_2", "monarch/emblem_3", "monarch/emblem_4",
                  "monarch/emblem_5");
    return emblems[index_of(side)];
}

std::string_view figure_of(const Unit& unit, bool mid_step) {
    if (unit.leader) return mid_step ? "monarch/leader_step" : "monarch/leader";
    if (unit.is_monster()) {
        if (unit.strength < army_strength) {
            return mid_step ? "monarch/monster_1_step" : "monarch/monster_1";
        }
        return mid_step ? "monarch/monster_2_step" : "monarch/monster_2";
    }
    if (unit.strength < army_strength) return mid_step ? "monarch/unit_1_step" : "monarch/unit_1";
    if (unit.strength < host_strength) return mid_step ? "monarch/unit_2_step" : "monarch/unit_2";
    return mid_step ? "monarch/unit_3_step" : "monarch/unit_3";
}

std::string_view icon_of(Order order) {
    static constexpr auto icons = name_list(
        "icons/auto", "icons/standby", "icons/hold", "icons/merge", "icons/attack_base",
        "icons/build_base", "icons/clear", "icons/build_barricade", "icons/remove_barricade",
        "icons/build_bridge", "icons/break_bridge", "icons/seal_cave", "icons/move");
    static_assert(icons.size() == names<Order>.size());
    return icons[index_of(order)];
}

std::optional<std::string_view> icon_of(const Unit& unit) {
    if (unit.stall != Stall::none) return "icons/warning";
    if (unit.is_monster() || (unit.leader && unit.route.empty())) return std::nullopt;
    if (unit.job.purpose == Purpose::hunt || unit.job.purpose == Purpose::occupy) {
        return "icons/hunt";
    }
    if (unit.job.purpose == Purpose::camp) return "icons/camp";
    return icon_of(unit.job.order);
}

void draw_crest(ui::Canvas& canvas, Side side, ui::Rect square, float opacity) {
    const ui::Color tint = ui::colors::white.faded(opacity);
    canvas.sprite({"monarch/crest", color_of(side)}, square, tint);
    canvas.sprite({emblem_of(side)},
                  square.middle(square.width * 0.46F).moved({0, -square.height * 0.04F}), tint);
}

std::vector<ui::Point> centres_of(std::span<const Tile> tiles) {
    std::vector<ui::Point> centres(tiles.size());
    std::ranges::transform(tiles, centres.begin(), centre_of);
    return centres;
}

}  // namespace regalia::monarch
