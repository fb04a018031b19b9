#include <CLI/CLI.hpp>
#include <chrono>
#include <iostream>
#include <random>
#include <thread>

#include "app/app.h"
#include "app/open_file.h"

namespace {

using Clock = std::chrono::steady_clock;

/// After a stall, such as a dragged window, the game does not race to catch up.
constexpr float longest_frame_seconds = 0.25F;

/// Presenting waits for the display where it can. Where it cannot, this bounds the frame rate.
constexpr std::chrono::microseconds shortest_frame{6'900};

void run(regalia::app::App& app) {
    Clock::time_point last = Clock::now();
    while (app.is_running()) {
        if (app.is_at_rest()) {
            SDL_WaitEvent(nullptr);
            last = Clock::now();
        }
        const Clock::time_point now = Clock::now();
        app.frame(
            std::min(std::chrono::duration<float>(now - last).count(), longest_frame_seconds));
        app.present();
        last = now;
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

int start(int argc, char** argv) {
    regalia::app::Options options{.seed = std::random_device()()};
    std::string file;
    CLI::App command_line("Regalia: classic strategy games", "regalia");
    command_line.set_version_flag("--version", "regalia " REGALIA_VERSION);
    command_line.add_option("file", file, "A saved game, Monarch stage or Bounty world to open");
    command_line.add_option("--seed", options.seed, "Makes games repeatable");
    command_line.add_option("--width", options.width)
        ->check(CLI::Range(regalia::ui::min_window_width, 8192));
    command_line.add_option("--height", options.height)
        ->check(CLI::Range(regalia::ui::min_window_height, 8192));
    command_line.add_option("--user-folder", options.user_folder,
                            "Where saves and records are kept");
    try {
        command_line.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command_line.exit(error) == 0 ? 0 : 1;
    }
    if (options.user_folder.empty()) options.user_folder = regalia::ui::default_user_folder();

    regalia::app::App app(options);
    if (!file.empty()) regalia::app::open_file(app, file);
    run(app);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return start(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "regalia: " << error.what() << '\n';
        return 1;
    }
}
