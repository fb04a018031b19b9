#include "app/open_file.h"

#include <fmt/core.h>

#include "bounty/formats/battle_json.h"
#include "bounty/screens/battle/skirmish.h"
#include "core/saves.h"
#include "monarch/formats/stage_file.h"
#include "monarch/screens/play_screen.h"
#include "ui/numbers.h"

namespace regalia::app {

SaveSummary summarise_save(const Path& path) {
    const Document document = Document::open(path);
    if (document.game() == bounty::BattleGame::id) {
        const auto save = read_save<bounty::BattleGame>(document);
        return {save.name, fmt::format("{} · round {}", save.heading.title, save.state.round)};
    }
    const auto save = read_save<monarch::Monarch>(document);
    return {save.name, fmt::format("{} · {} left", save.heading.title,
                                   ui::counted(save.state.days_left(), "day"))};
}

void open_save(ui::Shell& shell, const Path& path) {
    const Document document = Document::open(path);
    if (document.game() == bounty::BattleGame::id) {
        return shell.start_over(
            bounty::skirmish_battle(read_save<bounty::BattleGame>(document).state));
    }
    const auto save = read_save<monarch::Monarch>(document);
    monarch::resume_stage(shell, save.state, save.heading);
}

void open_file(ui::Shell& shell, const std::string& name_or_file) {
    if (monarch::is_shipped_stage(name_or_file))
        return monarch::begin_shipped_stage(shell, name_or_file, 0);
    const std::string text = read_file(name_or_file, max_document_bytes);
    if (is_document(name_or_file, text)) return open_save(shell, name_or_file);
    const monarch::Stage stage = monarch::parse_stage(text, name_or_file);
    monarch::begin_stage(shell, new_game(stage, {.seed = shell.next_seed()}),
                         {.title = stage.name});
}

}  // namespace regalia::app
