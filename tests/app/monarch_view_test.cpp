#include "tests/app/monarch_player.h"

namespace regalia::test {
namespace {

class MonarchView : public MonarchPlayer {
protected:
    MonarchView() { open_stage(); }

    const ui::TileView& view() { return play().camera.view(); }
    ui::Point middle() { return view().to_map(view().area.centre()); }
};

TEST_F(MonarchView, TheDefaultSpeedPlaysATickEveryEightyMilliseconds) {
    strike(SDLK_SPACE);
    const auto start = state().tick;
    wait(2);
    EXPECT_NEAR(static_cast<double>(state().tick - start), 2'000 / 80.0, 1);
}

TEST_F(MonarchView, TheWindowAnswersAtTopSpeed) {
    slide_to_end("speed");
    strike(SDLK_SPACE);
    strike(SDLK_SPACE);
    const auto stopped = state().tick;
    EXPECT_GT(stopped, 10);
    frames(3);
    EXPECT_EQ(state().tick, stopped);
}

TEST_F(MonarchView, TheClockStandsStillUnderAMenu) {
    strike(SDLK_SPACE);
    click("menu");
    const auto stopped = state().tick;
    wait(0.5F);
    EXPECT_EQ(state().tick, stopped);
}

TEST_F(MonarchView, UnitsGlideBetweenTiles) {
    click_tile(army);
    click_tile({11, 3}, ui::Button::right);
    const monarch::Unit& unit = unit_at(army);
    strike(SDLK_SPACE);
    for (int frame = 0; frame < 20 && unit.at.x < 9; ++frame) frames(1);
    frames(1);
    EXPECT_GT(play().figures.place_of(unit).x, 8.5F);
    EXPECT_LT(play().figures.place_of(unit).x, 9.5F);
}

TEST_F(MonarchView, ZoomingKeepsThePointUnderThePointer) {
    const ui::Point pointer = on_screen({10, 6});
    const float before = view().tile;
    point_at(pointer);
    turn_wheel(2);
    EXPECT_LT(view().tile, before * 1.3F) << "the zoom is gradual";
    wait(1);
    EXPECT_GT(view().tile, before * 1.5F);
    EXPECT_LT((on_screen({10, 6}) - pointer).length(), 4);
}

TEST_F(MonarchView, TheWholeMapFitsTheView) {
    point_at(view().area.centre());
    turn_wheel(-10);
    wait(1);
    EXPECT_TRUE(view().area.contains(on_screen({0, 0})));
    EXPECT_TRUE(view().area.contains(on_screen({47, 47})));
}

TEST_F(MonarchView, TheOverviewShowsAllTheLandAndThenGoesBack) {
    click("minimap");
    const ui::TileView before = view();
    click("zoom.whole");
    wait(1);
    EXPECT_TRUE(view().area.contains(on_screen({1, 1})));
    EXPECT_TRUE(view().area.contains(on_screen({24, 7})));
    click("zoom.whole");
    wait(1);
    EXPECT_EQ(view().tile, before.tile);
    EXPECT_LT((view().origin - before.origin).length(), 3);
}

TEST_F(MonarchView, DraggingKeysAndEdgesScroll) {
    const ui::Point start = middle();
    const ui::Point centre = view().area.centre();
    drag(centre, centre - ui::Point{3 * view().tile, 0}, ui::Button::right);
    EXPECT_NEAR(middle().x, start.x + 3, 0.1);

    hold_key(SDLK_DOWN, true);
    wait(0.2F);
    hold_key(SDLK_DOWN, false);
    EXPECT_GT(middle().y, start.y + 2);

    point_at({1, centre.y});
    wait(0.8F);
    EXPECT_NEAR(middle().x, start.x, 0.1);
}

TEST_F(MonarchView, TheMinimapAndTheEventLineJumpToAPlace) {
    click_tile(army);
    click_tile({12, 3}, ui::Button::right);
    strike(SDLK_SPACE);
    click("minimap");
    EXPECT_NEAR(middle().x, 24, 0.5);
    EXPECT_NEAR(middle().y, 24, 0.5);

    wait_until([&] { return has("event"); }, 10);
    click("event");
    wait(1);
    EXPECT_TRUE(view().area.contains(on_screen({12, 3})));
}

TEST_F(MonarchView, APausedGameComesToRest) {
    point_at(on_screen({10, 6}));
    wait_until([&] { return app().is_at_rest(); }, 500);
    strike(SDLK_SPACE);
    wait(1);
    EXPECT_FALSE(app().is_at_rest());
}

TEST_F(MonarchView, ControlsStayInTheWindowAndWorkAtOtherSizes) {
    for (const SDL_Point size :
         {SDL_Point{1024, 600}, SDL_Point{1100, 1000}, SDL_Point{2560, 1080}}) {
        SDL_SetWindowSize(app().window().handle(), size.x, size.y);
        frames(2);
        const ui::Rect window = app().window().bounds();
        EXPECT_NEAR(window.width / window.height,
                    static_cast<float>(size.x) / static_cast<float>(size.y), 0.01);
        for (const std::string_view id :
             {"menu", "speed", "default_order", "afterwards", "zoom.in"}) {
            EXPECT_EQ(place_of(id).kept_in(window), place_of(id)) << id;
        }
        click("kingdom.0");
        wait(0.5F);
        click_tile(army);
        EXPECT_TRUE(play().selection.has(unit_at(army)));
        strike(SDLK_ESCAPE);
    }
}

}  // namespace
}  // namespace regalia::test
