#pragma once

#include <string>
#include <string_view>

#include "bounty/army/spell.h"

namespace regalia::bounty {

/// Throws an Error of the form `file:line: key: cause` if the table is faulty.
SpellTable parse_spells(std::string_view text, const std::string& file);

/// data/bounty/spells.toml, read on first use.
const SpellTable& shipped_spells();

}  // namespace regalia::bounty
