// Whole frames at 1280 x 720 with SDL's software renderer, which is the slowest that players meet.

#include <benchmark/benchmark.h>

#include "app/app.h"
#include "bench/monarch_games.h"
#include "bounty/adventure/setup.h"
#include "bounty/formats/world_file.h"
#include "bounty/screens/adventure/adventure_screen.h"
#include "monarch/screens/play_screen.h"

namespace regalia::bench {
namespace {

app::Options unseen_window() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    return {.user_folder = std::filesystem::temp_directory_path()};
}

void draw_frame(app::App& app, float seconds) {
    app.frame(seconds);
    app.present();
}

monarch::Play& open_busy_game(app::App& app) {
    auto screen = std::make_unique<monarch::PlayScreen>(busy_game(), Heading{"Bench"});
    monarch::Play& play = screen->play();
    app.push(std::move(screen));
    play.camera.jump_to({24, 24});
    play.pace.paused = false;
    return play;
}

void title_screen(benchmark::State& run) {
    while (run.KeepRunning()) {
        app::App app(unseen_window());
        draw_frame(app, 0);
    }
}
BENCHMARK(title_screen)->Unit(benchmark::kMillisecond);

/// The worst steady case: a tick falls in every frame, so all the scenery is drawn again.
void busy_frame(benchmark::State& run) {
    app::App app(unseen_window());
    open_busy_game(app).camera.zoom(static_cast<float>(run.range(0)));
    for (int frame = 0; frame < 40; ++frame) draw_frame(app, 0.08F);
    while (run.KeepRunning()) draw_frame(app, 0.08F);
}
BENCHMARK(busy_frame)
    ->ArgName("zoom")
    ->Arg(-5)
    ->Arg(-2)
    ->Arg(0)
    ->Arg(5)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

void zooming_frame(benchmark::State& run) {
    app::App app(unseen_window());
    monarch::Play& play = open_busy_game(app);
    for (int frame = 0; frame < 10; ++frame) draw_frame(app, 0.08F);
    for (int frame = 0; run.KeepRunning(); ++frame) {
        play.camera.zoom(frame / 40 % 2 == 0 ? 0.25F : -0.25F);
        draw_frame(app, 1.0F / 60);
    }
}
BENCHMARK(zooming_frame)->Iterations(240)->Unit(benchmark::kMillisecond);

/// The view scrolls, over cloud or over land, so all the scenery is drawn in every frame.
void bounty_frame(benchmark::State& run) {
    namespace adventure = bounty::adventure;
    app::App app(unseen_window());
    adventure::State state = new_game(adventure::shipped_content(), adventure::Setup{});
    state.land().orb = run.range(0) != 0;
    auto screen = std::make_unique<adventure::AdventureScreen>(state, Heading{"Bench"});
    adventure::Quest& quest = screen->quest();
    app.push(std::move(screen));
    for (int frame = 0; frame < 40; ++frame) draw_frame(app, 0.08F);
    for (int frame = 0; run.KeepRunning(); ++frame) {
        quest.camera.jump_to({20.0F + static_cast<float>(frame % 60) / 10, 50});
        draw_frame(app, 1.0F / 60);
    }
}
BENCHMARK(bounty_frame)
    ->ArgName("orb")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace regalia::bench
