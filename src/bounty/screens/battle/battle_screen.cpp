#include "bounty/screens/battle/battle_screen.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bounty/screens/battle/dialogs.h"
#include "bounty/screens/battle/field_view.h"
#include "bounty/screens/battle/panels.h"

namespace regalia::bounty {

BattleScreen::BattleScreen(std::unique_ptr<BattleHost> host, BattleLook look)
    : fight_(std::move(host), std::move(look)) {}

void BattleScreen::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect field = gui.canvas.bounds();
    const ui::Rect side = field.cut_right(292);
    const ui::Rect top = field.cut_top(46, 2);
    const ui::Rect bottom = field.cut_bottom(38, 2);
    field.cut_right(2);

    const bool animated = shell.preferences().animation;
    if (gui.listening()) {
        cancel(gui);
        follow_pointer(gui, battle::grid_in(field));
        follow_keys(gui);
        fight_.advance(gui.seconds(), animated);
        clock_ = animated ? clock_ + gui.seconds() : 0;
        if (animated || !fight_.awaits_order()) gui.keep_moving();
    }

    battle::Marks marks{.clock = clock_};
    if (pointing_ && gui.listening()) {
        marks.cursor = pointing_->cell;
        marks.intent = intent_at(fight_, *pointing_);
    }
    gui.canvas.fill(field.inset(-2), ui::colors::gold);
    draw_field(gui.canvas, field, fight_, marks);
    gui.canvas.text(marks.intent.text.empty() ? prompt_for(fight_) : marks.intent.text,
                    bottom.inset(12, 0), {19, ui::colors::cream});
    if (gui.listening() && fight_.is_over()) shell.open<battle::ResultSheet>(fight_);
    show_side_panel(gui, shell, side.inset(8));
    show_battle_bar(gui, shell, top, fight_);
}

void BattleScreen::follow_pointer(ui::Gui& gui, const battle::Grid& grid) {
    const ui::Input& input = gui.input();
    if (input.motion != ui::Point() || input.pressed) by_keys_ = false;
    if (!by_keys_) pointing_.reset();
    for (const battle::Cell cell : battle::all_cells) {
        const std::string id = fmt::format("cell.{}.{}", x_of(cell), y_of(cell));
        const ui::Touch touch = gui.touch(id, grid.rect_of(cell), ui::Focus::never);
        if (!touch.hovered || by_keys_) continue;
        pointing_ = {cell, grid.place_under(input.pointer) - place_of(cell)};
        if (touch.clicked) choose();
    }
}

void BattleScreen::follow_keys(ui::Gui& gui) {
    const auto struck = [&](SDL_Keycode key) { return gui.take_repeating_key(key) ? 1 : 0; };
    const int across = struck(SDLK_RIGHT) - struck(SDLK_LEFT);
    const int down = struck(SDLK_DOWN) - struck(SDLK_UP);
    if (across != 0 || down != 0) {
        const battle::Battle& state = fight_.battle();
        const battle::Cell from = pointing_ ? pointing_->cell : state[state.acting].cell;
        pointing_ = {battle::cell_at(std::clamp(x_of(from) + across, 0, battle::columns - 1),
                                     std::clamp(y_of(from) + down, 0, battle::rows - 1))};
        by_keys_ = true;
        gui.drop_focus();
    }
    if (gui.take_key(SDLK_t)) {
        point_at_next_enemy();
        gui.drop_focus();
    }
    if (gui.take_key(SDLK_SPACE) || (!gui.has_focus() && gui.take_key(SDLK_RETURN))) choose();
}

void BattleScreen::point_at_next_enemy() {
    const battle::Battle& state = fight_.battle();
    battle::Cells enemies;
    battle::Cells later;
    for (const battle::UnitId enemy : state.living_of(battle::Side::enemy)) {
        enemies.add(state[enemy].cell);
        if (pointing_ && state[enemy].cell > pointing_->cell) later.add(state[enemy].cell);
    }
    if (enemies.empty()) return;
    pointing_ = {(later.empty() ? enemies : later).first()};
    by_keys_ = true;
}

void BattleScreen::choose() {
    // The player was looking at a field that is out of date, so this only brings it up to date.
    if (fight_.playback.is_behind()) return fight_.playback.skip();
    if (!pointing_) return;
    const battle::Intent intent = intent_at(fight_, *pointing_);
    if (intent.picks_passenger) fight_.aim->passenger = pointing_->cell;
    if (intent.commands.empty()) return;
    fight_.give(intent.commands);
    if (by_keys_) pointing_.reset();  // The next arrow starts from the stack that acts next.
}

void BattleScreen::cancel(ui::Gui& gui) {
    if (!fight_.aim && !fight_.automatic) return;
    if (!gui.take_key(SDLK_ESCAPE) && gui.input().pressed != ui::Button::right) return;
    fight_.aim.reset();
    fight_.automatic = false;
}

void BattleScreen::show_side_panel(ui::Gui& gui, ui::Shell& shell, ui::Rect room) {
    const battle::Battle& shown = fight_.playback.shown();
    const auto pointed = pointing_ ? shown.unit_at(pointing_->cell) : std::nullopt;
    show_stack_card(gui.canvas, room.cut_top(222, 8), shown, pointed.value_or(shown.acting));
    show_orders(gui, shell, room.cut_bottom(148, 8), fight_);
    show_log(gui, room, fight_.playback, log_lines_back_);
}

}  // namespace regalia::bounty
