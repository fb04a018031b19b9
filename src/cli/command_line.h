#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace regalia::cli {

/// Runs `regalia-cli` with the arguments after its name, and returns its exit status.
int run(std::vector<std::string> arguments, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace regalia::cli
