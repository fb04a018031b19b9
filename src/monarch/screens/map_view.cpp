#include "monarch/screens/map_view.h"

#include <cmath>

#include "monarch/rules/movement.h"
#include "monarch/screens/banners.h"
#include "monarch/screens/look.h"
#include "monarch/screens/order_menu.h"
#include "monarch/screens/order_preview.h"
#include "monarch/screens/scenery.h"
#include "monarch/screens/tile_notes.h"

namespace regalia::monarch {
namespace {

constexpr float drag_threshold = 7;
constexpr float card_margin = 10;

/// Stacks cards in a bottom corner of the map, whichever the pointer is not in.
void draw_in_corner(ui::Canvas& canvas, ui::Rect area, ui::Point pointer,
                    std::span<const ui::Card> cards) {
    ui::Rect room = area.inset(card_margin);
    const bool to_the_right = pointer.x < room.x + 420 && pointer.y > room.bottom() - 330;
    for (const ui::Card& card : cards) {
        const ui::Rect size = card.measure(canvas);
        ui::Rect strip = room.cut_bottom(size.height, 6);
        card.draw(canvas, to_the_right ? strip.cut_right(size.width) : strip.cut_left(size.width));
    }
}

}  // namespace

void MapView::frame(ui::Gui& gui, ui::Shell& shell, ui::Rect area) {
    const bool hovered = gui.touch("map", area, ui::Focus::never).hovered;
    follow_pointer(gui, shell, hovered);
    play_.camera.scroll(gui, hovered, shell.preferences());
    play_.camera.update(gui, area, hovered, shell.preferences());

    ui::Canvas& canvas = gui.canvas;
    const ui::TileView& view = play_.camera.view();
    const ui::Point pointer = gui.input().pointer;
    const bool dragging = gesture_ && gesture_->dragged;
    const bool pointing = hovered && !dragging;
    const Unit* unit = pointing ? play_.figures.pick(play_.state(), view, pointer) : nullptr;

    const ui::Canvas::Clip clip(canvas, area);
    draw_world(canvas);
    play_.effects.draw(canvas, view, Effects::Height::ground);
    play_.figures.draw(canvas, view, play_.state(), play_.selection, unit);
    play_.effects.draw(canvas, view, Effects::Height::air);
    if (dragging && gesture_->button == ui::Button::left) {
        const ui::Rect box = ui::Rect::between(view.to_screen(gesture_->anchor), pointer);
        canvas.fill(box, ui::colors::white.faded(0.18F));
        canvas.outline(box, 1.5F, ui::colors::white);
    }
    if (gui.listening()) show_banners(gui, play_, area);
    if (const std::optional<Tile> tile = tile_at(pointer); tile && pointing) {
        draw_hints(gui, *tile, unit);
    }
}

std::optional<Tile> MapView::tile_at(ui::Point pointer) const {
    const ui::Point point = play_.camera.view().to_map(pointer);
    const Tile tile{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    return on_map(tile) ? std::optional(target_at(play_.state(), tile)) : std::nullopt;
}

const Unit* MapView::unit_to_select(ui::Point pointer) const {
    const Unit* unit = play_.figures.pick(play_.state(), play_.camera.view(), pointer);
    return unit != nullptr && is_players(*unit) ? unit : nullptr;
}

void MapView::follow_pointer(ui::Gui& gui, ui::Shell& shell, bool hovered) {
    const ui::Input& input = gui.input();
    if (input.pressed && hovered && !gesture_) {
        const Unit* unit = unit_to_select(input.pointer);
        gesture_ = {*input.pressed, input.pointer, play_.camera.view().to_map(input.pointer),
                    unit != nullptr ? std::optional(unit->id) : std::nullopt};
        return;
    }
    if (!gesture_) return;
    gesture_->dragged =
        gesture_->dragged || (input.pointer - gesture_->start).length() > drag_threshold;
    if (gesture_->dragged && gesture_->button != ui::Button::left) play_.camera.drag(input.motion);
    if (input.is_held(gesture_->button)) return;

    const Gesture gesture = *gesture_;
    gesture_.reset();
    if (input.released != gesture.button) return;
    if (!gesture.dragged) return click(input, shell, gesture);
    if (gesture.button == ui::Button::left) {
        select_within(
            ui::Rect::between(play_.camera.view().to_screen(gesture.anchor), input.pointer),
            input.shift());
    }
}

void MapView::click(const ui::Input& input, ui::Shell& shell, const Gesture& gesture) {
    const State& state = play_.state();
    const std::optional<Tile> tile = tile_at(input.pointer);
    const bool can_order = tile && !play_.selection.empty();
    if (gesture.button == ui::Button::middle) return;
    if (gesture.button == ui::Button::right) {
        if (play_.aiming) return play_.aiming.reset();
        if (!can_order) return play_.message.show("Select one of your units first.");
        return give_order(play_, natural_order(play_, *tile), tile);
    }
    if (play_.aiming && can_order) return give_order(play_, *play_.aiming, tile);

    if (gesture.unit && state.units.has(*gesture.unit) && is_players(state.units[*gesture.unit])) {
        const Unit& unit = state.units[*gesture.unit];
        // Generous picking must not hide the tiles next to a unit that is selected already.
        if (input.shift() || !play_.selection.has(unit) || tile == unit.at) {
            if (!input.shift()) play_.selection.clear();
            return play_.selection.toggle(unit);
        }
    }
    if (can_order) shell.open<OrderMenu>(play_, *tile);
}

void MapView::select_within(ui::Rect box, bool add) {
    const ui::TileView& view = play_.camera.view();
    const auto is_within = [&](const Unit& unit) {
        return is_players(unit) &&
               box.inset(-view.tile / 3).contains(view.to_screen(play_.figures.place_of(unit)));
    };
    if (!add) play_.selection.clear();
    play_.aiming.reset();
    for (const Unit& unit : play_.state().units) {
        if (!unit.leader && is_within(unit)) play_.selection.add(unit);
    }
    // The leader is taken only by itself, since sending it out by accident can lose the game.
    const Unit* leader = play_.state().leader_of(player_side);
    if (play_.selection.empty() && leader != nullptr && is_within(*leader)) {
        play_.selection.add(*leader);
    }
}

void MapView::draw_world(ui::Canvas& canvas) {
    const State& state = play_.state();
    const ui::TileView& view = play_.camera.view();
    scenery_.show(canvas, view, state.tick, [&] { draw_scenery(canvas, view, state.board); });
    draw_breeze(canvas, view, state.board, play_.breeze_seconds);
    for (const Unit* unit : play_.selection.units(state)) {
        ui::draw_trail(canvas, view, centres_of(route_of(*unit)), ui::colors::bright_gold);
    }
}

void MapView::draw_hints(ui::Gui& gui, Tile tile, const Unit* unit) const {
    const State& state = play_.state();
    const ui::TileView& view = play_.camera.view();
    const bool on_selected = unit != nullptr && play_.selection.has(*unit) && unit->at == tile;
    if (!play_.selection.empty() && (!on_selected || play_.aiming)) {
        draw_preview(gui.canvas, tile);
    } else if (unit == nullptr) {
        gui.canvas.sprite({"ui/target"}, view.square(centre_of(tile), 1.1F),
                          ui::colors::white.faded(0.6F));
    }
    std::vector<ui::Card> cards{notes_on(state, tile)};
    if (unit != nullptr) cards.push_back(notes_on(state, *unit));
    draw_in_corner(gui.canvas, view.area, gui.input().pointer, cards);
}

void MapView::draw_preview(ui::Canvas& canvas, Tile tile) const {
    OrderPreview preview(play_, play_.aiming.value_or(natural_order(play_, tile)), tile);
    if (!preview.trail.empty()) {
        preview.card.add(play_.aiming ? "Click to order · Esc to cancel"
                                      : "Right-click to order · click for more",
                         ui::colors::faint_ink);
    }
    preview.draw(canvas, play_.camera.view());
    preview.card.draw_beside(canvas, play_.camera.view(), centre_of(preview.target), preview.trail);
}

}  // namespace regalia::monarch
