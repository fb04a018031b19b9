#pragma once

#include <vector>

#include "monarch/screens/play.h"

namespace regalia::monarch {

/// Every order that a tile takes, for the selection. The clock stops while it is open.
class OrderMenu final : public ui::Screen {
public:
    OrderMenu(Play& play, Tile target);
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    void show_order(ui::Gui& gui, ui::Shell& shell, ui::Rect row, Order order);

    Play& play_;
    Tile target_;
    Order previewed_;
    std::vector<Order> orders_;
};

/// The choice of what new units do.
class DefaultOrderMenu final : public ui::Screen {
public:
    /// It opens upward from `button`.
    DefaultOrderMenu(Play& play, ui::Rect button) : play_(play), button_(button) {}
    void frame(ui::Gui& gui, ui::Shell& shell) override;

private:
    Play& play_;
    ui::Rect button_;
};

/// The two switches that go with an order. True if either changed.
bool follow_up_switches(ui::Gui& gui, ui::Rect first, ui::Rect second, bool& repeat,
                        Afterwards& afterwards);

}  // namespace regalia::monarch
