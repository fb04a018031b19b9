#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "core/batch.h"
#include "core/files.h"

// What each command of regalia-cli does. Bad input and failed checks throw an Error.

namespace regalia::cli {

struct BattleSimulation {
    std::string hero;
    std::string enemy;
    std::optional<int> leadership;  ///< If empty, enough for the whole army.
    bool siege = false;
};

struct Simulation {
    std::string stage;  ///< For Monarch.
    BattleSimulation battle;
    std::string bot = "classic";
    Batch batch;
    bool json = false;
};

void run_engine(std::istream& in, std::ostream& out);
void simulate_monarch(const Simulation& simulation, std::ostream& out);
void simulate_battles(const Simulation& simulation, std::ostream& out);
void list_stages(std::ostream& out);
void check_file(const Path& path, std::ostream& out);
void replay_file(const Path& path, std::ostream& out);

}  // namespace regalia::cli
