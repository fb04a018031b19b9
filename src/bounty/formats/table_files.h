#pragma once

#include "bounty/adventure/tables.h"
#include "core/files.h"

namespace regalia::bounty::adventure {

/// Reads the adventure's tables from the TOML files of a folder, and takes the shipped troops and
/// spells. Throws an Error naming the file, line and cause if one is faulty.
Tables read_tables(const Path& folder);

/// Those of data/bounty/, read on first use.
const Tables& shipped_tables();

}  // namespace regalia::bounty::adventure
