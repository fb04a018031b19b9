#pragma once

#include <string>
#include <string_view>

#include "bounty/army/army.h"

namespace regalia::bounty {

/// Throws an Error of the form `file:line: key: cause` if the table is faulty.
TroopTable parse_troops(std::string_view text, const std::string& file);

/// data/bounty/troops.toml, read on first use.
const TroopTable& shipped_troops();

/// An army written as `militia:20,archers:2`. Throws an Error if it is not one.
Army parse_army(std::string_view text);

}  // namespace regalia::bounty
