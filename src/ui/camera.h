#pragma once

#include <optional>

#include "ui/screen.h"
#include "ui/tile_view.h"

namespace regalia::ui {

/// Scrolls and zooms a view of a square map.
class Camera {
public:
    Camera(int tiles_across, Point centre, float tile_size);

    /// Follows the arrow keys and the edges. `hovered` is whether the pointer is on the map.
    void scroll(Gui& gui, bool hovered, const Preferences& preferences);

    /// Follows the wheel, and moves toward where it is going.
    void update(Gui& gui, Rect area, bool hovered, const Preferences& preferences);

    /// Tiles are a whole number of pixels, on whole pixels, so that art is copied unscaled.
    const TileView& view() const { return view_; }

    void drag(Point by);
    void jump_to(Point on_map);
    void glide_to(Point on_map) { destination_ = on_map; }
    void zoom(float steps, std::optional<Point> about = std::nullopt);

    /// Shows all of `extent`, which is in map coordinates, or goes back to the view from before.
    void toggle_overview(Rect extent);

private:
    struct Framing {
        Point centre;
        float tile = 0;
    };

    float smallest_tile() const;
    Point edge_push(Gui& gui, bool hovered);
    void approach(Gui& gui, float fraction);
    void settle_view(const Canvas& canvas);

    TileView view_;
    Point centre_;
    std::optional<Point> destination_;
    float tile_;
    float wanted_tile_;
    Point anchor_;  ///< From the middle of the view to the point that zooming keeps still.
    std::optional<Framing> before_overview_;
    float seconds_at_edge_ = 0;
};

}  // namespace regalia::ui
