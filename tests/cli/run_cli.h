#pragma once

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "cli/command_line.h"

namespace regalia::cli {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

inline Outcome run_cli(std::vector<std::string> arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = run(std::move(arguments), in, out, err);
    return {status, out.str(), err.str()};
}

}  // namespace regalia::cli
