#include "app/app.h"

#include <algorithm>
#include <utility>

#include "app/save_dialogs.h"
#include "app/title_screen.h"
#include "core/error.h"
#include "ui/dialog.h"

namespace regalia::app {
namespace {

/// What a frame changes is drawn in the next, and hovering follows from that one.
constexpr int frames_to_settle = 3;

}  // namespace

App::App(Options options)
    : options_(std::move(options)),
      window_(options_.width, options_.height),
      saves_(options_.user_folder / "saves") {
    screens_.push_back(std::make_unique<TitleScreen>(saves_));
}

void App::frame(float seconds) {
    const bool had_input = input_.gather(window_.units_per_point());
    canvas_.begin_frame(window_.bounds(), window_.scale());
    gui_.begin_frame(seconds);
    if (gui_.take_key(SDLK_F11)) window_.toggle_full_screen();
    if (input_.wants_to_quit) quit();
    try {
        draw_screens();
    } catch (const Error& error) {
        changes_.clear();
        open<ui::Notice>(ui::Notice::Text{"That did not work", error.what()});
    }
    gui_.end_frame();

    const bool restless =
        had_input || !changes_.empty() || gui_.is_moving() || canvas_.art().stand_ins() > 0;
    frames_owed_ = restless ? frames_to_settle : std::max(frames_owed_ - 1, 0);
    apply_changes();
}

void App::present() const {
    SDL_RenderPresent(window_.renderer());
}

void App::draw_screens() {
    // Of a pile of dialogs only the top one is drawn, over the last screen that fills the window.
    const auto floor = std::find_if(screens_.rbegin(), screens_.rend(),
                                    [](const auto& screen) { return screen->fills_window(); });
    if (floor != screens_.rbegin()) {
        gui_.set_listening(false);
        (*floor)->frame(gui_, *this);
    }
    gui_.set_listening(true);
    screens_.back()->frame(gui_, *this);
}

void App::push(std::unique_ptr<ui::Screen> screen) {
    changes_.push_back({Change::Kind::push, std::move(screen)});
}

void App::pop() {
    changes_.push_back({Change::Kind::pop});
}

void App::start_over(std::unique_ptr<ui::Screen> screen) {
    changes_.push_back({Change::Kind::start_over, std::move(screen)});
}

void App::quit() {
    changes_.push_back({Change::Kind::quit});
}

void App::offer_to_save(ui::Savable game) {
    open<SaveDialog>(saves_, std::move(game));
}

void App::offer_to_load() {
    open<LoadDialog>(saves_);
}

void App::apply_changes() {
    if (changes_.empty()) return;
    gui_.forget_widgets();
    for (Change& change : std::exchange(changes_, {})) {
        const bool leaves =
            change.kind == Change::Kind::start_over || change.kind == Change::Kind::quit;
        if (leaves && !leave_screens()) return;
        apply(std::move(change));
    }
}

void App::apply(Change change) {
    if (change.kind == Change::Kind::quit) running_ = false;
    if (change.kind == Change::Kind::pop && screens_.size() > 1) screens_.pop_back();
    if (change.kind == Change::Kind::start_over) {
        while (screens_.size() > 1) screens_.pop_back();
    }
    if (change.screen) screens_.push_back(std::move(change.screen));
}

/// False if a game could not be kept, the first time that is so. The player may then save it.
bool App::leave_screens() {
    try {
        for (const auto& screen : screens_) screen->leave(*this);
    } catch (const Error& error) {
        if (!std::exchange(warned_of_loss_, true)) {
            const std::string advice = "\nIf you leave again, this game will be lost.";
            screens_.push_back(std::make_unique<ui::Notice>(
                ui::Notice::Text{"The game could not be autosaved", error.what() + advice}));
            return false;
        }
    }
    warned_of_loss_ = false;
    return true;
}

}  // namespace regalia::app
