#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "app/save_folder.h"
#include "ui/screen.h"
#include "ui/window.h"

namespace regalia::app {

struct Options {
    int width = 1280;
    int height = 720;
    Path user_folder;
    std::uint64_t seed = 1;  ///< Of the first game; each later one takes the next.
};

/// The window and its stack of screens, with the title screen at the bottom.
class App final : public ui::Shell {
public:
    explicit App(Options options);

    /// Handles waiting input and draws. `seconds` is the time since the last frame.
    void frame(float seconds);
    void present() const;

    bool is_running() const { return running_; }

    /// Whether the next frame would be the same as the last, unless input comes.
    bool is_at_rest() const { return frames_owed_ == 0; }

    const ui::Window& window() const { return window_; }
    const ui::Gui& gui() const { return gui_; }
    const std::vector<std::unique_ptr<ui::Screen>>& screens() const { return screens_; }

    void push(std::unique_ptr<ui::Screen> screen) override;
    void pop() override;
    void start_over(std::unique_ptr<ui::Screen> screen) override;
    void quit() override;
    void offer_to_save(ui::Savable game) override;
    void offer_to_load() override;
    void autosave(const ui::Savable& game) override { saves_.autosave(game); }
    const Path& user_folder() const override { return options_.user_folder; }
    std::uint64_t next_seed() override { return options_.seed++; }
    ui::Preferences& preferences() override { return preferences_; }

private:
    struct Change {
        enum class Kind : std::uint8_t { push, pop, start_over, quit };
        Kind kind{};
        std::unique_ptr<ui::Screen> screen;
    };

    void draw_screens();
    void apply_changes();
    void apply(Change change);
    bool leave_screens();

    Options options_;
    ui::Window window_;
    ui::Canvas canvas_{window_.renderer()};
    ui::Input input_;
    ui::Gui gui_{canvas_, input_};
    ui::Preferences preferences_;
    SaveFolder saves_;
    std::vector<std::unique_ptr<ui::Screen>> screens_;
    std::vector<Change> changes_;
    bool running_ = true;
    bool warned_of_loss_ = false;
    int frames_owed_ = 1;
};

}  // namespace regalia::app
