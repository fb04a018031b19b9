#include "app/save_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "app/open_file.h"
#include "core/error.h"
#include "core/hash.h"

namespace regalia::app {
namespace {

/// The earliest time of all for a file that is not there.
std::filesystem::file_time_type time_written(const Path& path) {
    std::error_code unused;
    return last_write_time(path, unused);
}

SaveFolder::Entry entry_for(const Path& path) {
    try {
        const SavedGame game = read_saved_game(path);
        return {path, time_written(path), game.name, game.progress, true};
    } catch (const Error& error) {
        const std::string_view message = error.what();
        const std::size_t prefix = path.string().size() + 2;
        return {path, time_written(path), path.filename().string(),
                std::string(message.substr(std::min(prefix, message.size())))};
    }
}

}  // namespace

std::vector<Path> SaveFolder::files() const {
    std::vector<Path> paths;
    std::error_code none_yet;
    for (const auto& file : std::filesystem::directory_iterator(folder_, none_yet)) {
        if (file.path().extension() == ".json") paths.push_back(file.path());
    }
    return paths;
}

std::vector<SaveFolder::Entry> SaveFolder::list() const {
    std::vector<Entry> entries;
    for (const Path& path : files()) entries.push_back(entry_for(path));
    std::ranges::sort(entries, std::greater(), &Entry::written);
    return entries;
}

std::optional<Path> SaveFolder::newest() const {
    const std::vector<Path> paths = files();
    if (paths.empty()) return std::nullopt;
    return std::ranges::max(paths, {}, time_written);
}

bool SaveFolder::has(const std::string& name) const {
    std::error_code unused;
    return exists(path_for(name), unused);
}

void SaveFolder::save(const ui::Savable& game, const std::string& name) const {
    make_folder(folder_);
    game.write(path_for(name), name);
}

void SaveFolder::autosave(const ui::Savable& game) const {
    const std::string prefix = fmt::format("autosave.{}.", game.game);
    const Path latest = folder_ / (prefix + hash_text(game.state) + ".json");
    make_folder(folder_);
    game.write(latest, game.suggested_name + " (autosave)");

    std::vector<Path> older = files();
    std::erase_if(older, [&](const Path& path) {
        return path == latest || !path.filename().string().starts_with(prefix);
    });
    std::ranges::sort(older, std::greater(), time_written);
    for (std::size_t index = autosaves_kept - 1; index < older.size(); ++index)
        remove_file(older[index]);
}

Path SaveFolder::path_for(const std::string& name) const {
    // A name is text, never a path: only its letters and digits are used, and a hash for the rest.
    std::string stem = name.substr(0, 40);
    std::ranges::replace_if(
        stem, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '_');
    return folder_ / fmt::format("{}-{}.json", stem, hash_text(hash_bytes(name)));
}

}  // namespace regalia::app
