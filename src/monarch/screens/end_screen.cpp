#include "monarch/screens/end_screen.h"

#include <fmt/core.h>

#include "core/error.h"
#include "monarch/formats/records.h"
#include "monarch/rules/ending.h"
#include "monarch/screens/look.h"
#include "monarch/screens/pause_menu.h"
#include "monarch/screens/play_screen.h"
#include "monarch/screens/stage_screen.h"
#include "monarch/screens/words.h"
#include "ui/dialog.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::monarch {
namespace {

constexpr float line_height = 27;

/// What a win means for the campaign.
struct Standing {
    std::optional<int> gain;  ///< In days, against the record if there was one.
    std::optional<std::string> next_stage;
    int days_for_next = 0;
};

class EndScreen final : public ui::Screen {
public:
    EndScreen(const Play& play, const Ending& ending, Standing standing)
        : play_(play), ending_(ending), score_(score_of(ending)), standing_(std::move(standing)) {}

    void frame(ui::Gui& gui, ui::Shell& shell) override {
        ui::Rect room = ui::dialog(gui.canvas, ending_.won ? "pictures/victory" : "pictures/defeat",
                                   ending_.won ? "Victory" : "Defeat", 296);
        gui.canvas.paragraph(verdict(), room.cut_top(48, 6),
                             {19, ui::colors::ink, ui::Align::centre});
        const ui::Rect buttons = room.cut_bottom(44, 12);
        draw_losses(gui.canvas, room.column(0, 2, 44));
        draw_days(gui.canvas, room.column(1, 2, 44));
        ui::explain(gui, "figures", room,
                    "The battle rating is your rivals’ losses as a share of yours; each point over "
                    "100 earns a day, up to 500. "
                    "The penalty is the days left times the share of land that you do not hold.");
        show_buttons(gui, shell, buttons);
    }

private:
    std::string verdict() const {
        const std::string& stage = play_.heading().title;
        if (!ending_.won) {
            const std::optional<Side> heir = play_.state().kingdom(player_side).heir;
            return fmt::format("{} is lost.\n{}", stage,
                               heir
                                   ? fmt::format("{} has slain your leader and taken your kingdom.",
                                                 title_of(*heir))
                                   : "Your kingdom has collapsed.");
        }
        if (!won_in_time(ending_)) {
            return fmt::format("{} is yours,\nbut too late to score.", stage);
        }
        const std::string days = ui::counted(play_.state().day_limit - ending_.days_left, "day");
        return fmt::format("{} is yours, in {}.\n{}", stage, days, against_record());
    }

    std::string against_record() const {
        if (!standing_.gain) return "All four crowns are now one.";
        const int gain = *standing_.gain;
        if (gain == 0) return "That equals your record.";
        return fmt::format("That is {} {} your record.", ui::counted(std::abs(gain), "day"),
                           gain > 0 ? "better than" : "short of");
    }

    void draw_losses(ui::Canvas& canvas, ui::Rect room) const {
        ui::figure_row(canvas, room.cut_top(line_height), "Losses", "", ui::Face::bold);
        for (const Side side : kingdom_sides) {
            ui::Rect row = room.cut_top(line_height);
            draw_crest(canvas, side, row.cut_left(22, 6).middle(22));
            ui::figure_row(canvas, row, side == player_side ? "You" : title_of(side),
                           ui::grouped(play_.state().kingdom(side).losses));
        }
        ui::rule(canvas, room);
        ui::figure_row(canvas, room.cut_top(line_height), "Battle rating",
                       score_.battle_percent ? ui::grouped(*score_.battle_percent) + "%" : "–",
                       ui::Face::bold);
    }

    void draw_days(ui::Canvas& canvas, ui::Rect room) const {
        ui::figure_row(canvas, room.cut_top(line_height), "Reckoning", "", ui::Face::bold);
        ui::figure_row(canvas, room.cut_top(line_height), "Area held",
                       fmt::format("{}.{:02}%", score_.area / 100, score_.area % 100));
        ui::figure_row(canvas, room.cut_top(line_height), "Days left",
                       ui::grouped(ending_.days_left));
        ui::figure_row(canvas, room.cut_top(line_height), "Area penalty",
                       ui::grouped(-score_.penalty));
        ui::figure_row(canvas, room.cut_top(line_height), "Battle bonus",
                       ui::grouped(score_.bonus));
        ui::rule(canvas, room);
        ui::figure_row(canvas, room.cut_top(line_height), "Days carried over",
                       ui::grouped(score_.carry_over), ui::Face::bold);
    }

    void show_buttons(ui::Gui& gui, ui::Shell& shell, ui::Rect row) const {
        if (ui::button(gui, "stages", row.column(0, 3, 10), {"Stages"})) {
            shell.start_over(nullptr);
            open_stage_screen(shell);
        }
        const ui::Rect last = row.column(2, 3, 10);
        const ui::ButtonLook again{.label = "Play again", .why_not = why_not_restart(play_)};
        if (ui::button(gui, "restart", row.column(1, 3, 10), again)) restart_stage(shell, play_);
        if (!standing_.next_stage) {
            if (ui::button(gui, "load", last, {"Load a game"})) shell.offer_to_load();
        } else if (ui::button(gui, "next", last,
                              {.label = "Next stage",
                               .key = SDLK_RETURN,
                               .emphasis = ui::Emphasis::primary})) {
            begin_shipped_stage(shell, *standing_.next_stage, standing_.days_for_next);
        }
    }

    const Play& play_;
    Ending ending_;
    Score score_;
    Standing standing_;
};

void record_win(const Play& play, const Path& user_folder, Standing& standing) {
    const std::string& stage = play.heading().scenario;
    Records records = Records::read(user_folder);
    if (const std::optional<int> record = records.carried_out_of(stage)) {
        standing.gain = records.worth_of(stage, play.state()) - *record;
    }
    const bool is_record = records.offer(stage, play.state());
    standing.next_stage = records.stage_after(stage);
    standing.days_for_next = records.carried_out_of(stage).value_or(0);
    if (is_record) records.write(user_folder);
}

}  // namespace

void open_end_screen(ui::Shell& shell, const Play& play) {
    const std::optional<Ending>& ending = play.state().ending;
    if (!ending) return;
    Standing standing;
    std::string trouble;
    try {
        if (won_in_time(*ending) && !play.heading().scenario.empty()) {
            record_win(play, shell.user_folder(), standing);
        }
    } catch (const Error& error) {
        trouble = error.what();
    }
    shell.open<EndScreen>(play, *ending, standing);
    if (trouble.empty()) return;
    // Loading the won game later offers the win to the records again.
    shell.open<ui::Notice>(
        ui::Notice::Text{"The win could not be recorded", trouble, "Save the game"},
        [&play](ui::Shell& later) { later.offer_to_save(play.savable()); });
}

}  // namespace regalia::monarch
