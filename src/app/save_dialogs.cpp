#include "app/save_dialogs.h"

#include <fmt/chrono.h>

#include <utility>

#include "app/open_file.h"
#include "ui/dialog.h"

namespace regalia::app {
namespace {

constexpr float dialog_height = 376;

std::string date_of(std::filesystem::file_time_type time) {
    const auto moment =
        std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(time));
    return fmt::format("{:%Y-%m-%d %H:%M}",
                       fmt::localtime(std::chrono::system_clock::to_time_t(moment)));
}

void draw_entry(ui::Canvas& canvas, const SaveFolder::Entry& entry, ui::Rect row) {
    ui::Rect top = row.inset(4, 0).row(0, 2, 0);
    canvas.text(date_of(entry.written), top.cut_right(120, 8),
                {15, ui::colors::faint_ink, ui::Align::right});
    canvas.text(entry.name, top, {20});
    // A long reason is cut short here; loading the file gives all of it.
    canvas.text(fmt::format("{:.78}", entry.detail), row.inset(4, 0).row(1, 2, 0),
                {15, entry.sound ? ui::colors::faint_ink : ui::colors::bad});
}

ui::List::Change show_entries(ui::Gui& gui, ui::List& list,
                              const std::vector<SaveFolder::Entry>& entries, ui::Rect rect,
                              int rows) {
    if (entries.empty()) {
        gui.canvas.text("No games are saved yet.", rect,
                        {19, ui::colors::faint_ink, ui::Align::centre});
    }
    return list.show(gui, "entry", rect, static_cast<int>(entries.size()), rows,
                     [&](int index, ui::Rect row) { draw_entry(gui.canvas, entries[index], row); });
}

}  // namespace

SaveDialog::SaveDialog(const SaveFolder& folder, ui::Savable game)
    : folder_(folder),
      game_(std::move(game)),
      entries_(folder.list()),
      name_(game_.suggested_name, max_save_name_bytes) {
    std::erase_if(entries_, [](const auto& entry) { return entry.is_autosave() || !entry.sound; });
    list_.chosen = -1;
}

void SaveDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::dialog(gui.canvas, "pictures/archive", "Save the game", dialog_height);
    const ui::Rect buttons = room.cut_bottom(44, 12);
    name_.show(gui, "name", room.cut_top(44, 12));
    if (show_entries(gui, list_, entries_, room, 4).chose) {
        name_.suggest(entries_[list_.chosen].name);
    }

    const std::string name = name_.text();
    const bool blank = name.find_first_not_of(' ') == std::string::npos;
    if (ui::button(gui, "cancel", buttons.column(0, 2, 12),
                   {.label = "Cancel", .key = SDLK_ESCAPE})) {
        shell.pop();
    }
    if (!ui::button(gui, "confirm", buttons.column(1, 2, 12),
                    {.label = "Save",
                     .key = SDLK_RETURN,
                     .why_not = blank ? "Type a name first." : "",
                     .emphasis = ui::Emphasis::primary})) {
        return;
    }
    if (!folder_.has(name)) return save(shell, name);
    shell.open<ui::Notice>(ui::Notice::Text{"Replace that game?",
                                            fmt::format("A game is already saved as “{}”.", name),
                                            "Replace", "pictures/archive"},
                           [this, name](ui::Shell& later) { save(later, name); });
}

void SaveDialog::save(ui::Shell& shell, const std::string& name) const {
    folder_.save(game_, name);
    shell.pop();
    shell.open<ui::Notice>(
        ui::Notice::Text{"Saved", fmt::format("The game is saved as “{}”.", name)});
}

void LoadDialog::frame(ui::Gui& gui, ui::Shell& shell) {
    ui::Rect room = ui::dialog(gui.canvas, "pictures/archive", "Load a game", dialog_height);
    const ui::Rect buttons = room.cut_bottom(44, 12);
    const bool opened = show_entries(gui, list_, entries_, room, 5).opened;
    const std::string_view why_not = entries_.empty() ? "No games are saved yet." : "";

    if (ui::button(gui, "cancel", buttons.column(0, 3, 12),
                   {.label = "Cancel", .key = SDLK_ESCAPE})) {
        shell.pop();
    }
    if (ui::button(gui, "delete", buttons.column(1, 3, 12),
                   {.label = "Delete", .key = SDLK_DELETE, .why_not = why_not})) {
        offer_to_delete(shell);
    }
    if (ui::button(gui, "confirm", buttons.column(2, 3, 12),
                   {.label = "Load",
                    .key = SDLK_RETURN,
                    .why_not = why_not,
                    .emphasis = ui::Emphasis::primary}) ||
        opened) {
        read_saved_game(entries_[list_.chosen].path).resume(shell);
    }
}

void LoadDialog::offer_to_delete(ui::Shell& shell) {
    const std::string question =
        fmt::format("“{}” will be gone for good.", entries_[list_.chosen].name);
    shell.open<ui::Notice>(
        ui::Notice::Text{"Delete that game?", question, "Delete", "pictures/archive", true},
        [this](ui::Shell&) {
            remove_file(entries_[list_.chosen].path);
            entries_.erase(entries_.begin() + list_.chosen);
            list_.chosen = std::max(list_.chosen - 1, 0);
        });
}

}  // namespace regalia::app
