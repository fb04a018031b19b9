#pragma once

#include <span>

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
    std::vector<Tile> route;
    ui::Card card;
    bool goes_well = false;
};

/// A dotted line through points of the map.
void draw_route(ui::Canvas& canvas, const ui::TileView& view, std::span<const Tile> route,
                ui::Color color);

}  // namespace regalia::monarch
