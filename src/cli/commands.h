#pragma once

#include <iosfwd>
#include <string>

#include "core/batch.h"
#include "core/files.h"

// What each command of regalia-cli does. Bad input and failed checks throw an Error.

namespace regalia::cli {

struct Simulation {
    std::string stage;
    std::string bot = "classic";
    Batch batch;
    bool json = false;
};

void run_engine(std::istream& in, std::ostream& out);
void simulate_monarch(const Simulation& simulation, std::ostream& out);
void list_stages(std::ostream& out);
void check_file(const Path& path, std::ostream& out);
void replay_file(const Path& path, std::ostream& out);

}  // namespace regalia::cli
