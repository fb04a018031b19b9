#include "ui/zoom_buttons.h"

#include "ui/widgets.h"

namespace regalia::ui {

void zoom_buttons(Gui& gui, Camera& camera, Rect column, Rect extent) {
    const auto zoom_button = [&](std::string_view id, int row, const ButtonLook& look) {
        return button(gui, id, column.row(row, 3, 5), look);
    };
    if (zoom_button("zoom.in", 0, {"", "icons/zoom_in", SDLK_PLUS, "Zoom in."}) ||
        gui.take_key(SDLK_EQUALS) || gui.take_key(SDLK_KP_PLUS)) {
        camera.zoom(1);
    }
    if (zoom_button("zoom.out", 1, {"", "icons/zoom_out", SDLK_MINUS, "Zoom out."}) ||
        gui.take_key(SDLK_KP_MINUS)) {
        camera.zoom(-1);
    }
    if (zoom_button("zoom.whole", 2,
                    {"", "icons/whole_map", SDLK_z, "See everything, or come back."})) {
        camera.toggle_overview(extent);
    }
}

}  // namespace regalia::ui
