#include "app/open_file.h"

#include <fmt/core.h>

#include "bounty/formats/battle_json.h"
#include "bounty/formats/world_file.h"
#include "bounty/screens/adventure/adventure_screen.h"
#include "bounty/screens/adventure/hero_screen.h"
#include "bounty/screens/battle/skirmish.h"
#include "core/saves.h"
#include "monarch/formats/stage_file.h"
#include "monarch/screens/play_screen.h"
#include "ui/numbers.h"

namespace regalia::app {
namespace {

namespace adventure = bounty::adventure;

std::string with_days_left(const Heading& heading, int days) {
    return fmt::format("{} · {} left", heading.title, ui::counted(days, "day"));
}

SavedGame monarch_save(const Document& document) {
    const auto save = read_save<monarch::Monarch>(document);
    return {save.name, with_days_left(save.heading, save.state.days_left()),
            [save](ui::Shell& shell) { monarch::resume_stage(shell, save.state, save.heading); }};
}

SavedGame adventure_save(const Document& document) {
    const auto save = read_save<adventure::Bounty>(document);
    return {
        save.name, with_days_left(save.heading, save.state.calendar.days_left),
        [save](ui::Shell& shell) { adventure::open_adventure(shell, save.state, save.heading); }};
}

SavedGame skirmish_save(const Document& document) {
    const auto save = read_save<bounty::BattleGame>(document);
    return {save.name, fmt::format("{} · round {}", save.heading.title, save.state.round),
            [save](ui::Shell& shell) { shell.start_over(bounty::skirmish_battle(save.state)); }};
}

SavedGame saved_game_in(const Document& document) {
    if (document.game() == adventure::Bounty::id) return adventure_save(document);
    if (document.game() == bounty::BattleGame::id) return skirmish_save(document);
    return monarch_save(document);
}

}  // namespace

SavedGame read_saved_game(const Path& path) {
    return saved_game_in(Document::open(path));
}

void open_file(ui::Shell& shell, const std::string& name_or_file) {
    if (monarch::is_shipped_stage(name_or_file)) {
        return monarch::begin_shipped_stage(shell, name_or_file, 0);
    }
    const std::string text = read_file(name_or_file, max_document_bytes);
    if (is_document(name_or_file, text)) {
        return saved_game_in(Document::parse(text, name_or_file)).resume(shell);
    }
    if (adventure::is_world(text, name_or_file)) {
        return shell.open<adventure::HeroScreen>(adventure::read_content(name_or_file));
    }
    const monarch::Stage stage = monarch::parse_stage(text, name_or_file);
    monarch::begin_stage(shell, new_game(stage, {.seed = shell.next_seed()}), {.title = stage.name},
                         stage.briefing);
}

}  // namespace regalia::app
