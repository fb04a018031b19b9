#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "monarch/rules/setup.h"

namespace regalia::monarch {

inline constexpr std::size_t max_stage_name_bytes = 80;
inline constexpr std::size_t max_briefing_bytes = 400;

/// These throw an Error naming the file, line and cause if the stage is faulty.
Stage parse_stage(std::string_view text, const std::string& file);
Stage read_stage(const Path& path);

/// The names of the shipped stages, in campaign order.
std::vector<std::string> shipped_stages();
bool is_shipped_stage(const std::string& name);

/// The shipped stage of that name, or else the stage in that file.
Stage find_stage(const std::string& name_or_file);

}  // namespace regalia::monarch
