#include "app/open_file.h"

#include <fmt/core.h>

#include "core/saves.h"
#include "monarch/formats/stage_file.h"
#include "monarch/screens/play_screen.h"
#include "ui/numbers.h"

namespace regalia::app {

SaveSummary summarise_save(const Path& path) {
    const auto save = read_save<monarch::Monarch>(Document::open(path));
    return {save.name, fmt::format("{} · {} left", save.heading.title,
                                   ui::counted(save.state.days_left(), "day"))};
}

void open_save(ui::Shell& shell, const Path& path) {
    const auto save = read_save<monarch::Monarch>(Document::open(path));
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
