#pragma once

#include <functional>

#include "ui/canvas.h"

namespace regalia::ui {

/// An opaque part of the screen that is costly to draw, kept until it changes.
class Layer {
public:
    /// Shows the layer in `area`, first running `paint` if `changed` or if what it has won't do.
    void show(Canvas& canvas, Rect area, bool changed, const std::function<void()>& paint);

private:
    Image image_;
    Rect area_;
    bool finished_ = false;
};

}  // namespace regalia::ui
