#pragma once

#include <cstdint>
#include <functional>

#include "ui/canvas.h"
#include "ui/tile_view.h"

namespace regalia::ui {

/// A picture of a map that is costly to draw, kept until the map or the view of it changes.
class Layer {
public:
    /// Shows the layer, first running `paint` if what it holds will not do. `version` is any number
    /// that changes when the map does.
    void show(Canvas& canvas, const TileView& view, std::int64_t version,
              const std::function<void()>& paint);

private:
    Image image_;
    TileView view_;
    std::int64_t version_ = 0;
    bool finished_ = false;
};

}  // namespace regalia::ui
