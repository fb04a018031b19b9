#include "monarch/screens/figures.h"

#include <cmath>
#include <numbers>

#include "monarch/screens/look.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

/// Figures stay at least this large on the screen, however far the map is zoomed out.
constexpr float smallest_figure = 25;
constexpr float least_reach = 24;
constexpr float steps_per_second = 7;

float figure_size(const ui::TileView& view, const Unit& unit) {
    const bool large = unit.leader || unit.strength >= army_strength;
    return std::max(view.tile * 1.15F, smallest_figure) * (large ? 1.15F : 1);
}

/// The unit's crest and strength.
void draw_badge(ui::Canvas& canvas, const Unit& unit, ui::Point centre, float height) {
    const ui::TextStyle style{height * 0.86F, ui::colors::night, ui::Align::centre, ui::Face::bold};
    const std::string strength = ui::abridged(unit.strength);
    ui::Rect pill =
        ui::Rect::around(centre, canvas.measure(strength, style).x + height * 1.25F, height);
    canvas.rounded(pill.inset(-1.5F), height, color_of(unit.side).toward(ui::colors::night, 0.2F));
    canvas.rounded(pill, height, ui::colors::cream);
    draw_crest(canvas, unit.side,
               pill.cut_left(height * 0.5F, height * 0.4F).middle(height * 1.4F));
    pill.cut_right(height * 0.25F);
    canvas.text(strength, pill.inset(-2, 0), style);
}

/// The unit's order. It is larger, and gold, if the player gave it.
void draw_balloon(ui::Canvas& canvas, const Unit& unit, ui::Point centre, float height) {
    const std::optional<std::string_view> icon = icon_of(unit);
    if (!icon) return;
    const float radius = height * (unit.job.ordered ? 0.76F : 0.62F);
    canvas.disc(centre, radius + 1, ui::colors::outline);
    canvas.disc(centre, radius, unit.job.ordered ? ui::colors::bright_gold : ui::colors::cream);
    canvas.sprite({*icon}, ui::Rect::around(centre, radius * 1.7F, radius * 1.7F));
}

}  // namespace

Figures::Figures(const State& state) {
    for (const Unit& unit : state.units) {
        poses_[index_of(unit.id)] = {centre_of(unit.at), centre_of(unit.at)};
    }
}

void Figures::follow(const State& state, std::span<const Event> events) {
    for (const Unit& unit : state.units) {
        Pose& pose = poses_[index_of(unit.id)];
        const int eastward = direction_offsets[index_of(unit.facing)].x;
        const ui::Point now = centre_of(unit.at);
        // A unit that is more than a step from its slot's last place is a new one.
        const bool stepped = (now - pose.to).length() < 1.5F;
        pose = {stepped ? pose.to : now, now, {}, eastward == 0 ? pose.faces_west : eastward < 0};
    }
    for (const Event& event : events) {
        if (!event.unit || (event.kind != EventKind::blow && event.kind != EventKind::work)) {
            continue;
        }
        Pose& pose = poses_[index_of(*event.unit)];
        pose.lunge =
            (centre_of(event.tile) - pose.to) * (event.kind == EventKind::blow ? 0.3F : 0.15F);
    }
}

void Figures::set_moment(float fraction, float seconds) {
    fraction_ = fraction;
    seconds_ = seconds;
}

ui::Point Figures::place_of(const Unit& unit) const {
    const Pose& pose = poses_[index_of(unit.id)];
    return blend(pose.from, pose.to, fraction_);
}

ui::Rect Figures::frame_of(const ui::TileView& view, const Unit& unit) const {
    const float size = figure_size(view, unit);
    const ui::Point feet = view.to_screen(place_of(unit) + ui::Point{0, 0.3F});
    return {feet.x - size / 2, feet.y - size * 0.9F, size, size};
}

const Unit* Figures::pick(const State& state, const ui::TileView& view, ui::Point pointer) const {
    const float reach = std::max(view.tile * 0.8F, least_reach);
    const Unit* best = nullptr;
    float best_rank = 0;
    for (const Unit& unit : state.units) {
        const float distance = (frame_of(view, unit).centre() + ui::Point{0, 4} - pointer).length();
        const float rank = distance + (is_players(unit) ? 0 : reach / 2);
        if (!unit.alive() || distance > reach || (best != nullptr && rank >= best_rank)) continue;
        best = &unit;
        best_rank = rank;
    }
    return best;
}

void Figures::draw(ui::Canvas& canvas, const ui::TileView& view, const State& state,
                   const Selection& selection, const Unit* hovered) const {
    std::vector<const Unit*> in_view;
    for (const Unit& unit : state.units) {
        if (view.area.inset(-2 * view.tile).contains(view.to_screen(place_of(unit)))) {
            in_view.push_back(&unit);
        }
    }
    std::ranges::stable_sort(in_view, {}, [&](const Unit* unit) { return place_of(*unit).y; });

    for (const Unit* unit : in_view) {
        if (!selection.has(*unit) && unit != hovered) continue;
        const ui::Rect frame = frame_of(view, *unit);
        const ui::Point feet{frame.centre().x, frame.y + frame.height * 0.84F};
        canvas.sprite(
            {"ui/ring"}, ui::Rect::around(feet, frame.width * 1.2F, frame.width * 0.6F),
            selection.has(*unit) ? ui::colors::white : ui::colors::bright_gold.faded(0.8F));
    }
    for (const Unit* unit : in_view) draw_figure(canvas, view, *unit);
    const float height = std::round(std::clamp(view.tile * 0.42F, 13.0F, 22.0F));
    for (const Unit* unit : in_view) {
        if (!unit->alive()) continue;
        const ui::Rect frame = frame_of(view, *unit);
        // A leader's badge goes over its head at home, or it would hide whoever is at the gate.
        const bool over_head = unit->leader && state.is_home(*unit);
        const float y = over_head ? frame.y - height * 0.5F : frame.bottom() + height * 0.35F;
        draw_badge(canvas, *unit, {frame.centre().x + 2, y}, height);
        draw_balloon(canvas, *unit, {frame.right(), frame.y + height * 0.35F}, height);
    }
}

void Figures::draw_figure(ui::Canvas& canvas, const ui::TileView& view, const Unit& unit) const {
    const ui::Rect frame = frame_of(view, unit);
    if (!unit.alive()) return canvas.sprite({"monarch/grave"}, frame);

    const Pose& pose = poses_[index_of(unit.id)];
    const bool walking = pose.from != pose.to && fraction_ < 1;
    const float stride =
        seconds_ * steps_per_second + static_cast<float>(index_of(unit.id)) * 0.37F;
    const float bob = walking ? std::abs(std::sin(stride * std::numbers::pi_v<float>)) * 0.06F : 0;
    const ui::Point lunge = pose.lunge * std::sin(fraction_ * std::numbers::pi_v<float>);
    const bool mid_step = walking && static_cast<int>(stride) % 2 == 0;
    canvas.sprite({.name = figure_of(unit, mid_step),
                   .color = color_of(unit.side),
                   .mirrored = pose.faces_west},
                  frame.moved((lunge - ui::Point{0, bob}) * view.tile));
}

}  // namespace regalia::monarch
