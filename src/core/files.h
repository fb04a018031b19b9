#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace regalia {

using Path = std::filesystem::path;

/// The folder of the stages and art that ship with the program.
Path data_folder();

/// Throws an Error naming the file if `bytes` is over `max_bytes`.
void expect_size(const Path& path, std::size_t bytes, std::size_t max_bytes);

/// A whole file. Throws an Error naming it if it cannot be read or is over `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);

/// Replaces a file in one step: it holds either its old contents or all of `contents`.
void write_file(const Path& path, std::string_view contents);

/// These throw an Error naming the path and the cause if they fail.
void make_folder(const Path& path);
void remove_file(const Path& path);

}  // namespace regalia
