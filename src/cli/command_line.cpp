#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <thread>

#include "cli/commands.h"
#include "core/error.h"

namespace regalia::cli {
namespace {

constexpr std::int64_t max_games = 1'000'000'000;
constexpr int max_threads = 256;

struct Options {
    Simulation simulation;
    std::string file;
};

void add_simulate(CLI::App& app, Simulation& simulation, std::ostream& out) {
    CLI::App* simulate = app.add_subcommand("simulate", "Play whole games with a bot");
    simulate->require_subcommand(1);

    CLI::App* monarch =
        simulate->add_subcommand("monarch", "Play a stage against computer kingdoms");
    monarch->add_option("--stage", simulation.stage, "A shipped stage's name, or a file")
        ->required();
    monarch->add_option("--bot", simulation.bot, "Who plays seat 0: classic or idle")
        ->capture_default_str();

    Batch& batch = simulation.batch;
    batch.threads =
        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
    monarch->add_option("--seed", simulation.seed, "Game i uses this seed + i")
        ->type_name("UINT")
        ->capture_default_str();
    monarch->add_option("--games", batch.games, "How many to play")
        ->check(CLI::Range(std::int64_t{1}, max_games))
        ->capture_default_str();
    monarch->add_option("--threads", batch.threads, "All cores if left out")
        ->check(CLI::Range(1, max_threads));
    monarch->add_flag("--json", simulation.json, "Print one JSON object");
    monarch->callback([&] { simulate_monarch(simulation, out); });
}

void add_commands(CLI::App& app, Options& options, std::istream& in, std::ostream& out) {
    app.add_subcommand("engine", "Play over the line protocol, on standard input and output")
        ->callback([&] { run_engine(in, out); });
    add_simulate(app, options.simulation, out);
    app.add_subcommand("stages", "List the shipped Monarch stages")->callback([&] {
        list_stages(out);
    });
    app.add_subcommand("check", "Say whether a stage, save or replay is sound")
        ->callback([&] { check_file(options.file, out); })
        ->add_option("file", options.file)
        ->required();
    app.add_subcommand("replay", "Play a replay and compare its recorded hashes")
        ->callback([&] { replay_file(options.file, out); })
        ->add_option("file", options.file)
        ->required();
}

}  // namespace

int run(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
        std::ostream& err) {
    CLI::App app("Regalia without a window", "regalia-cli");
    app.set_version_flag("--version", "regalia-cli " REGALIA_VERSION);
    app.require_subcommand(1);
    Options options;
    add_commands(app, options, in, out);
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
        if (!out.flush()) throw Error("the output could not be written");
        return 0;
    } catch (const CLI::ParseError& error) {
        // A mistyped command would otherwise be reported only as a missing one.
        const std::vector<std::string> strays = app.remaining(true);
        if (!strays.empty() && error.get_exit_code() != 0)
            err << "Not understood: " << strays.front() << '\n';
        return app.exit(error, out, err) == 0 ? 0 : 1;
    } catch (const Error& error) {
        err << error.what() << '\n';
        return 1;
    }
}

}  // namespace regalia::cli
