#pragma once

#include <string>
#include <string_view>

#include "bounty/adventure/content.h"
#include "core/files.h"

namespace regalia::bounty::adventure {

/// Throws an Error naming the file, line and cause if the world is faulty, or if some of it
/// cannot be reached.
World parse_world(std::string_view text, const std::string& file, const Tables& tables);

/// The world in a file, with the shipped tables.
SharedContent read_content(const Path& world_file);

/// data/bounty/world.toml with the shipped tables, read on first use.
const SharedContent& shipped_content();

/// Tells a world from the other TOML files that `regalia-cli check` takes.
bool is_world(std::string_view text, const std::string& file);

}  // namespace regalia::bounty::adventure
