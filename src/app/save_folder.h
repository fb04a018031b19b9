#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "ui/screen.h"

namespace regalia::app {

inline constexpr std::size_t max_save_name_bytes = 56;
inline constexpr int autosaves_kept = 5;

/// The player's saved games.
class SaveFolder {
public:
    struct Entry {
        Path path;
        std::filesystem::file_time_type written;
        std::string name;
        std::string detail;  ///< How far the game has come, or why it cannot be loaded.
        bool sound = false;

        bool is_autosave() const { return path.filename().string().starts_with("autosave."); }
    };

    explicit SaveFolder(Path folder) : folder_(std::move(folder)) {}

    /// Newest first. Faulty files are listed too.
    std::vector<Entry> list() const;

    /// The file last written, without reading any.
    std::optional<Path> newest() const;

    bool has(const std::string& name) const;
    void save(const ui::Savable& game, const std::string& name) const;

    /// Once it is safely written, the same game's oldest autosaves make way for it.
    void autosave(const ui::Savable& game) const;

private:
    std::vector<Path> files() const;
    Path path_for(const std::string& name) const;

    Path folder_;
};

}  // namespace regalia::app
