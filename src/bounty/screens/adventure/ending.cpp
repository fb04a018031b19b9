#include "bounty/screens/adventure/ending.h"

#include <fmt/core.h>

#include "bounty/screens/adventure/character_sheet.h"
#include "bounty/screens/adventure/hero_screen.h"
#include "bounty/screens/adventure/lore.h"
#include "bounty/screens/adventure/tale.h"
#include "ui/numbers.h"
#include "ui/widgets.h"

namespace regalia::bounty::adventure {
namespace {

Tale tale_of_ending(const State& state) {
    const World& world = state.world();
    if (state.outcome == Outcome::won) {
        return {"victory", "The scepter is found",
                fmt::format("Your spade rings on gold, with {} to spare. {} rises from his bed, "
                            "and all {} rings its bells for its {}.",
                            ui::counted(state.calendar.days_left, "day"), world.king, world.name,
                            rank_of(state).title)};
    }
    return {"defeat", "Too late",
            fmt::format("The last day has gone, and {} with it. The scepter still lies where it "
                        "was buried, in {}.",
                        world.king, address_of(state, state.scepter))};
}

}  // namespace

void Ending::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = tale_of_ending(state_).draw(gui.canvas, score_height + 56);
    const ui::Rect row = room.cut_bottom(44, 12);
    draw_score(gui.canvas, room.inset(100, 0), state_);
    if (ui::button(gui, "title", row.column(0, 3, 10),
                   {.label = "Title screen", .key = SDLK_ESCAPE})) {
        shell.start_over(nullptr);
    }
    if (ui::button(gui, "load", row.column(1, 3, 10), {"Load a game"})) shell.offer_to_load();
    if (ui::button(gui, "again", row.column(2, 3, 10),
                   {.label = "A new hero", .emphasis = ui::Emphasis::primary})) {
        shell.start_over(std::make_unique<HeroScreen>(state_.content));
    }
}

}  // namespace regalia::bounty::adventure
