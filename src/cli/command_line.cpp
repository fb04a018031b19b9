#include "cli/command_line.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <thread>

#include "bounty/army/army.h"
#include "cli/commands.h"
#include "core/error.h"

namespace regalia::cli {
namespace {

constexpr std::uint64_t max_seed = std::numeric_limits<std::uint64_t>::max();
constexpr std::int64_t max_games = 1'000'000'000;
constexpr int max_threads = 256;

struct Options {
    Simulation simulation;
    std::string file;
};

/// Reads an option's decimal number. CLI11 would read 010 as 8, and wrap a negative one.
template <class Number>
Number parse_number(const std::string& name, const std::string& text, Number low, Number high) {
    Number number{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error == std::errc() && end == last && number >= low && number <= high) return number;
    throw Error(fmt::format("{}: must be a whole number from {} to {}, not \"{:.60}\"", name, low,
                            high, text));
}

template <class Number>
void add_number(CLI::App& app, const std::string& name, Number& number, Number low, Number high,
                const std::string& help) {
    const auto read = [=, &number](const std::string& text) {
        number = parse_number(name, text, low, high);
    };
    app.add_option_function<std::string>(name, read, help)
        ->type_name("N")
        ->default_str(std::to_string(number));
}

void add_batch_options(CLI::App& app, Batch& batch) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    batch.threads = std::clamp(cores, 1, max_threads);
    add_number<std::uint64_t>(app, "--seed", batch.seed, 0, max_seed, "Game i uses this seed + i");
    add_number<std::int64_t>(app, "--games", batch.games, 1, max_games, "How many to play");
    add_number(app, "--threads", batch.threads, 1, max_threads, "How many to play at once");
}

void add_simulate_battle(CLI::App& simulate, Simulation& simulation, std::ostream& out) {
    CLI::App* battle = simulate.add_subcommand("battle", "Fight one of Bounty's battles");
    BattleSimulation& options = simulation.battle;
    battle->add_option("--hero", options.hero, "An army, such as militia:20,archers:2")->required();
    battle->add_option("--enemy", options.enemy, "The other army")->required();
    const auto read_leadership = [&](const std::string& text) {
        options.leadership = parse_number("--leadership", text, 0, bounty::max_leadership);
    };
    battle
        ->add_option_function<std::string>("--leadership", read_leadership,
                                           "By default, enough for the whole army")
        ->type_name("N");
    battle->add_flag("--siege", options.siege, "Fight inside a castle");
    battle->add_option("--bot", simulation.bot, "Who plays the hero's side: classic")
        ->capture_default_str();
    add_batch_options(*battle, simulation.batch);
    battle->add_flag("--json", simulation.json, "Print one JSON object");
    battle->callback([&] { simulate_battles(simulation, out); });
}

void add_simulate(CLI::App& app, Simulation& simulation, std::ostream& out) {
    CLI::App* simulate = app.add_subcommand("simulate", "Play whole games with a bot");
    simulate->require_subcommand(1);

    CLI::App* monarch =
        simulate->add_subcommand("monarch", "Play a stage against computer kingdoms");
    monarch->add_option("--stage", simulation.stage, "A shipped stage's name, or a file")
        ->required();
    monarch->add_option("--bot", simulation.bot, "Who plays seat 0: classic or idle")
        ->capture_default_str();
    add_batch_options(*monarch, simulation.batch);
    monarch->add_flag("--json", simulation.json, "Print one JSON object");
    monarch->callback([&] { simulate_monarch(simulation, out); });

    add_simulate_battle(*simulate, simulation, out);
}

void add_commands(CLI::App& app, Options& options, std::istream& in, std::ostream& out) {
    app.add_subcommand("engine", "Play over the line protocol, on standard input and output")
        ->callback([&] { run_engine(in, out); });
    add_simulate(app, options.simulation, out);
    app.add_subcommand("stages", "List the shipped Monarch stages")->callback([&] {
        list_stages(out);
    });
    app.add_subcommand("check", "Say whether a stage, world, save or replay is sound")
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
    } catch (const CLI::RequiredError& error) {
        // A mistyped command or option would otherwise be reported only as a missing one.
        const std::vector<std::string> strays = app.remaining(true);
        if (!strays.empty()) err << "Not understood: " << strays.front() << '\n';
        app.exit(error, out, err);
        return 1;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? 0 : 1;
    } catch (const Error& error) {
        err << error.what() << '\n';
        return 1;
    }
}

}  // namespace regalia::cli
