#pragma once

#include <functional>
#include <string>

#include "core/files.h"
#include "ui/screen.h"

// Tells which game a file is for. A faulty file throws an Error naming it and the cause.

namespace regalia::app {

struct SavedGame {
    std::string name;
    std::string progress;
    std::function<void(ui::Shell&)> resume;
};

SavedGame read_saved_game(const Path& path);

/// A saved game, a stage or world file, or a shipped stage by name.
void open_file(ui::Shell& shell, const std::string& name_or_file);

}  // namespace regalia::app
