#include "bounty/screens/battle/field_view.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "bounty/screens/battle/forecast_note.h"
#include "ui/numbers.h"

namespace regalia::bounty::battle {
namespace {

constexpr float backdrop_shape = 16.0F / 9;
constexpr float horizon_share = 0.185F;  ///< Of a backdrop's height.
constexpr float feet_share = 58.0F / 64;
constexpr auto obstacle_art =
    name_list("bounty/battle/rock", "bounty/battle/stump", "bounty/battle/pond");

ui::Rect backdrop_in(ui::Rect area) {
    const float width = std::max(area.width, area.height * backdrop_shape);
    return {area.centre().x - width / 2, area.y, width, width / backdrop_shape};
}

std::string_view backdrop_art(const Fight& fight) {
    if (fight.battle().siege) return "bounty/battle/siege";
    return fight.look().desert ? "bounty/battle/desert" : "bounty/battle/field";
}

ui::Point feet_in(ui::Rect cell) {
    return {cell.centre().x, cell.y + cell.height * 0.84F};
}

ui::Rect standing_in(ui::Rect cell, float scale) {
    const float size = cell.height * scale;
    return {cell.centre().x - size / 2, feet_in(cell).y - size * feet_share, size, size};
}

void draw_cells(ui::Canvas& canvas, const Grid& grid, const Fight& fight) {
    const Battle& battle = fight.playback.shown();
    const Cells inviting = inviting_cells(fight);
    for (const Cell cell : all_cells - battle.obstacles) {
        const ui::Rect rect = grid.rect_of(cell).inset(3);
        if (!inviting.has(cell)) {
            canvas.rounded(rect, 12, ui::colors::night.faded(0.1F));
        } else if (fight.aim || battle.occupied.has(cell)) {
            const ui::Color rim = fight.aim ? rebel_color : enemy_color;
            canvas.rounded(rect, 12, rim.toward(ui::colors::cream, 0.15F));
            canvas.rounded(rect.inset(3), 9, rim.toward(ui::colors::cream, 0.68F));
        } else {
            canvas.rounded(rect, 12, ui::colors::cream.faded(0.5F));
        }
    }
}

void draw_route(ui::Canvas& canvas, const Grid& grid, const Battle& battle, const Intent& intent) {
    ui::Point from = feet_in(grid.rect_of(battle[battle.acting].cell));
    std::optional<ui::Point> stop;
    for (const Command& command : intent.commands) {
        if (command.action == Action::cast) return;
        const ui::Point to = feet_in(grid.rect_of(command.cell));
        const bool moves = command.action == Action::walk || command.action == Action::fly;
        const int dots = static_cast<int>((to - from).length() / 20);
        for (int dot = 1; dot <= dots; ++dot) {
            const ui::Point at =
                blend(from, to, static_cast<float>(dot) / static_cast<float>(dots));
            canvas.disc(at, 5, ui::colors::outline);
            canvas.disc(at, 3.5F, moves ? ui::colors::white : ui::colors::bright_bad);
        }
        if (moves) stop = to;
        from = to;
    }
    if (stop) canvas.sprite({"ui/ring"}, ui::Rect::around(*stop, 64, 32));
}

void draw_obstacle(ui::Canvas& canvas, const Grid& grid, const Fight& fight, Cell cell) {
    const ui::Rect rect = grid.rect_of(cell);
    if (fight.battle().siege && siege_walls.has(cell)) {
        const float size = rect.width * 1.03F;
        return canvas.sprite({"bounty/battle/wall"},
                             {rect.centre().x - size / 2, rect.bottom() - size + 4, size, size});
    }
    const auto variety = (index_of(cell) * 7 + y_of(cell) + fight.battle().obstacles.bits() % 5);
    const bool bare = fight.look().desert || fight.battle().siege;
    canvas.sprite({.name = obstacle_art[bare ? 0 : variety % obstacle_art.size()],
                   .mirrored = variety % 2 == 0},
                  rect.middle(rect.height * 1.02F));
}

void draw_stack(ui::Canvas& canvas, const Grid& grid, const Fight& fight, UnitId id, float clock) {
    const Battle& battle = fight.playback.shown();
    Playback::Pose pose = fight.playback.pose_of(id);
    const ui::Rect cell = grid.rect_at(pose.place);
    if (id == battle.acting && !battle.ending) {
        canvas.sprite({"ui/ring"},
                      ui::Rect::around(feet_in(cell) - ui::Point{0, 3}, cell.height * 1.05F,
                                       cell.height * 0.525F),
                      ui::colors::bright_gold);
        if (fight.awaits_order()) pose.lift = 0.035F * std::abs(std::sin(clock * 3.5F));
    }
    if (battle.frozen.has(id) && pose.tint == ui::colors::white) pose.tint = ui::rgb(0x8fcaff);
    canvas.sprite({.name = art_of(battle[id].troop), .mirrored = pose.faces_left},
                  standing_in(cell, 0.96F).moved({0, -pose.lift * cell.height}), pose.tint);
}

/// From back to front.
void draw_things(ui::Canvas& canvas, const Grid& grid, const Fight& fight, float clock) {
    const Battle& battle = fight.playback.shown();
    for (int row = 0; row < rows; ++row) {
        for (const Cell cell : battle.obstacles) {
            if (y_of(cell) == row) draw_obstacle(canvas, grid, fight, cell);
        }
        for (const UnitId id : battle.living) {
            const Playback::Pose pose = fight.playback.pose_of(id);
            const float depth = pose.lift > 0.1F ? rows - 1 : std::ceil(pose.place.y);
            if (std::clamp(static_cast<int>(depth), 0, rows - 1) == row) {
                draw_stack(canvas, grid, fight, id, clock);
            }
        }
    }
}

std::string_view status_art(const Battle& battle, UnitId id) {
    if (battle.frozen.has(id)) return "bounty/spells/freeze";
    if (battle.out_of_control.has(id)) return "icons/warning";
    if (side_of(id) != Side::hero || battle.ending) return "";
    if (battle.acted.has(id)) return "icons/tick";
    return battle.waited.has(id) ? "icons/hourglass" : "";
}

/// The count, the top creature's health and any status. The hero's is round and the enemy's square.
void draw_badge(ui::Canvas& canvas, const Grid& grid, const Playback& playback, UnitId id) {
    const Battle& battle = playback.shown();
    const Unit& unit = battle[id];
    const ui::Rect cell = grid.rect_at(playback.pose_of(id).place);
    const std::string count = ui::grouped(unit.count);
    const ui::TextStyle style{17, ui::colors::white, ui::Align::centre, ui::Face::bold};
    const float width = std::max(canvas.measure(count, style).x + 18, 38.0F);
    const ui::Rect badge{cell.right() - width - 7, cell.bottom() - 29, width, 22};
    const float radius = side_of(id) == Side::hero ? 11 : 3;
    canvas.rounded(badge.inset(-1.5F), radius + 1, ui::colors::outline);
    canvas.rounded(badge, radius, color_of(battle, id));
    canvas.text(count, badge, style);
    if (unit.injury > 0) {
        ui::Rect bar = ui::Rect::around({badge.centre().x, badge.y - 5}, 34, 4);
        canvas.rounded(bar.inset(-1.5F), 3, ui::colors::outline);
        bar.width *=
            1 - static_cast<float>(unit.injury) / static_cast<float>(unit.figures.hit_points);
        canvas.fill(bar, ui::rgb(0x8fdc62));
    }
    if (const std::string_view status = status_art(battle, id); !status.empty()) {
        canvas.sprite({status}, {cell.right() - 33, cell.y + 7, 26, 26});
    }
}

void draw_effects(ui::Canvas& canvas, const Grid& grid, const Playback& playback) {
    if (const std::optional<Playback::Missile> missile = playback.missile()) {
        const float angle = std::atan2(missile->heading.y * grid.cell_height(),
                                       missile->heading.x * grid.cell_width());
        canvas.turned_sprite(
            {missile->art},
            grid.rect_at(missile->place).middle(grid.cell_height() * 0.55F).moved({0, -12}), angle);
    }
    for (const Playback::Flourish& flourish : playback.flourishes()) {
        const ui::Rect cell = grid.rect_at(flourish.place);
        const float opacity = 3 * (1 - flourish.progress);
        if (flourish.art.empty()) {
            const ui::TextStyle style{22, flourish.color.faded(opacity), ui::Align::centre,
                                      ui::Face::bold};
            const ui::Point centre = cell.centre() - ui::Point{0, 24 + 40 * flourish.progress};
            const ui::Rect plate =
                ui::Rect::around(centre, canvas.measure(flourish.text, style).x + 20, 30);
            canvas.rounded(plate, 15, ui::colors::night.faded(std::min(opacity, 0.85F)));
            canvas.text(flourish.text, plate, style);
        } else {
            canvas.sprite({flourish.art},
                          standing_in(cell, 1.35F).moved({0, 8 - 14 * flourish.progress}),
                          ui::colors::white.faded(opacity));
        }
    }
}

void draw_leader(ui::Canvas& canvas, ui::Rect strip, const Fight& fight, Side side) {
    const bool ours = side == Side::hero;
    const BattleLook& look = fight.look();
    const ui::Rect frame =
        ours ? strip.cut_left(strip.height, 6) : strip.cut_right(strip.height, 6);
    canvas.rounded(frame, 10, ui::colors::outline);
    canvas.rounded(frame.inset(1.5F), 9, color_of(side));
    canvas.rounded(frame.inset(5), 5, ui::colors::parchment);
    const std::string& art = ours ? look.hero_portrait : look.enemy_portrait;
    canvas.sprite({.name = art, .mirrored = art.starts_with("bounty/troops/")}, frame.inset(5));

    const std::string& name = ours ? look.hero_name : look.enemy_name;
    const ui::TextStyle style{20, ui::colors::cream, ui::Align::centre};
    const float width = std::min(canvas.measure(name, style).x + 28, strip.width);
    const ui::Rect plate = (ours ? strip.cut_left(width) : strip.cut_right(width)).cut_top(32);
    canvas.rounded(plate, 8, ui::colors::gold);
    canvas.rounded(plate.inset(1.5F), 7, ui::colors::wood);
    canvas.text(name, plate.inset(12, 0), style);
}

}  // namespace

Grid grid_in(ui::Rect area) {
    area.cut_top(backdrop_in(area).height * horizon_share);
    area.cut_bottom(6);
    return {ui::Rect::around(area.centre(), std::min(area.width - 24, area.height * 1.62F),
                             area.height)};
}

void draw_field(ui::Canvas& canvas, ui::Rect area, const Fight& fight, const Marks& marks) {
    const ui::Canvas::Clip clip(canvas, area);
    const Grid grid = grid_in(area);
    canvas.sprite({backdrop_art(fight)}, backdrop_in(area));
    const ui::Rect leaders = area.inset(10).cut_top(72);
    draw_leader(canvas, leaders.column(0, 2, 20), fight, Side::hero);
    draw_leader(canvas, leaders.column(1, 2, 20), fight, Side::enemy);

    draw_cells(canvas, grid, fight);
    draw_route(canvas, grid, fight.battle(), marks.intent);
    draw_things(canvas, grid, fight, marks.clock);
    if (marks.cursor && fight.awaits_order()) {
        const ui::Rect cursor = grid.rect_of(*marks.cursor);
        canvas.sprite(
            {"ui/target"}, cursor.middle(cursor.height * 1.08F),
            marks.intent.is_possible() ? ui::colors::bright_gold : ui::colors::white.faded(0.7F));
    }
    for (const UnitId id : fight.playback.shown().living) {
        draw_badge(canvas, grid, fight.playback, id);
    }
    draw_effects(canvas, grid, fight.playback);
    if (marks.cursor && marks.intent.forecast) {
        draw_forecast_note(canvas, grid, *marks.cursor, area, fight, marks.intent);
    }
}

}  // namespace regalia::bounty::battle
