#include "monarch/screens/stage_screen.h"

#include <fmt/core.h>

#include <utility>

#include "core/error.h"
#include "monarch/formats/records.h"
#include "monarch/formats/stage_file.h"
#include "monarch/screens/help.h"
#include "monarch/screens/look.h"
#include "monarch/screens/play_screen.h"
#include "monarch/screens/scenery.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr int stages_in_view = 5;

class StageScreen final : public ui::Screen {
public:
    explicit StageScreen(Records records) : records_(std::move(records)), ids_(shipped_stages()) {
        for (const std::string& id : ids_) stages_.push_back(find_stage(id));
        const auto unwon = std::ranges::find_if(
            ids_, [&](const std::string& id) { return !records_.carried_out_of(id); });
        list_.chosen = unwon == ids_.end() ? 0 : static_cast<int>(unwon - ids_.begin());
    }

    void frame(ui::Gui& gui, ui::Shell& shell) override {
        ui::Rect room = ui::sheet(gui.canvas, 1200, 660).inset(8, 0);
        ui::heading(gui.canvas, room, "Choose a stage");
        room.cut_top(4);
        room.cut_bottom(12);
        const auto change = list_.show(
            gui, "stage", room.cut_left(300, 18), static_cast<int>(ids_.size()), stages_in_view,
            [&](int index, ui::Rect row) { draw_row(gui.canvas, index, row); });
        draw_preview(gui.canvas, room.cut_left(room.height, 20));

        if (ui::button(gui, "back", room.cut_bottom(42, 8),
                       {.label = "Back", .key = SDLK_ESCAPE})) {
            shell.pop();
        }
        if (ui::button(gui, "help", room.cut_bottom(42, 8),
                       {"How to play", "icons/help", SDLK_F1})) {
            open_help(shell);
        }
        const ui::ButtonLook begin{.label = "Begin",
                                   .key = SDLK_RETURN,
                                   .emphasis = ui::Emphasis::primary,
                                   .text_size = 26};
        if (ui::button(gui, "begin", room.cut_bottom(56, 12), begin) || change.opened) {
            begin_shipped_stage(shell, ids_[list_.chosen],
                                records_.carried_into(ids_[list_.chosen]));
        }
        draw_briefing(gui.canvas, room);
    }

private:
    void draw_row(ui::Canvas& canvas, int index, ui::Rect row) const {
        draw_chart(canvas, row.cut_left(row.height, 12), stages_[index].board);
        row = row.inset(0, 8);
        canvas.text(fmt::format("Stage {}", index + 1), row.cut_top(20),
                    {15, ui::colors::faint_ink});
        canvas.text(stages_[index].name, row.cut_top(28), {22});
        if (const std::optional<int> record = records_.carried_out_of(ids_[index])) {
            ui::icon_label(canvas, "icons/laurel", ui::counted(*record, "day") + " to spare", row,
                           {16, ui::colors::good});
        }
    }

    void draw_preview(ui::Canvas& canvas, ui::Rect room) {
        const Stage& stage = stages_[list_.chosen];
        const ui::Rect square = room.inset(4);
        const ui::Rect realm = realm_of(stage.board);
        const float fit = square.width / std::max(realm.width, realm.height);
        const float tile = canvas.on_pixel(fit);
        const ui::TileView view{square, square.centre() - realm.centre() * tile, tile, map_size};
        canvas.rounded(square.inset(-4), 5, ui::colors::timber);
        preview_.show(canvas, view, list_.chosen, [&] { draw_scenery(canvas, view, stage.board); });
        for (const StartingUnit& unit : stage.units) {
            if (!unit.leader) continue;
            const ui::Point above = view.to_screen(centre_of(unit.at)) - ui::Point{0, 38};
            const ui::Rect crest = ui::Rect::around(above, 30, 30).kept_in(square.inset(2, 18));
            draw_crest(canvas, unit.side, crest);
            if (unit.side != player_side) continue;
            canvas.text("You", crest.inset(-10, 0).moved({0, -24}),
                        {17, ui::colors::white, ui::Align::centre, ui::Face::bold, true});
        }
    }

    void draw_briefing(ui::Canvas& canvas, ui::Rect room) const {
        const Stage& stage = stages_[list_.chosen];
        const int carried = records_.carried_into(ids_[list_.chosen]);
        canvas.text(stage.name, room.cut_top(40, 6), {.size = 30, .face = ui::Face::heading});
        ui::icon_label(canvas, "icons/coin",
                       ui::grouped(stage.funds[index_of(player_side)]) + " funds",
                       room.cut_bottom(28), {18});
        const std::string extra =
            carried > 0 ? fmt::format(" + {} carried over", ui::grouped(carried)) : "";
        ui::icon_label(canvas, "icons/hourglass", ui::counted(stage_days, "day") + extra,
                       room.cut_bottom(28, 8), {18});
        canvas.paragraph(stage.briefing, room, {20});
    }

    Records records_;
    std::vector<std::string> ids_;
    std::vector<Stage> stages_;
    ui::List list_;
    ui::Layer preview_;
};

}  // namespace

void open_stage_screen(ui::Shell& shell) {
    try {
        shell.open<StageScreen>(Records::read(shell.user_folder()));
    } catch (const Error& error) {
        shell.open<StageScreen>(Records(shipped_stages()));
        shell.open<ui::Notice>(ui::Notice::Text{"Your records could not be read", error.what()});
    }
}

}  // namespace regalia::monarch
