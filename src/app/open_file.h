#pragma once

#include <string>

#include "core/files.h"
#include "ui/screen.h"

// The one place where the program knows which games it holds files for.

namespace regalia::app {

struct SaveSummary {
    std::string name;
    std::string progress;
};

/// These throw an Error naming the file and the cause if it is faulty, and then change nothing.
SaveSummary summarise_save(const Path& path);
void open_save(ui::Shell& shell, const Path& path);

/// A saved game, a stage file, or a shipped stage by name.
void open_file(ui::Shell& shell, const std::string& name_or_file);

}  // namespace regalia::app
