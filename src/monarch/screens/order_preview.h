#pragma once

#include <vector>

#include "monarch/rules/forecast.h"
#include "monarch/screens/orders.h"
#include "ui/card.h"

namespace regalia::monarch {

/// What an order would come to, shown before it is given.
struct OrderPreview {
    OrderPreview(const Play& play, Order order, Tile at);

    /// The route and the target.
    void draw(ui::Canvas& canvas, const ui::TileView& view) const;

    Tile target;
    std::vector<ui::Point> trail;
    ui::Card card;
    bool goes_well = false;
};

}  // namespace regalia::monarch
