#pragma once

#include "ui/screen.h"

namespace regalia::monarch {

void open_help(ui::Shell& shell);

}  // namespace regalia::monarch
