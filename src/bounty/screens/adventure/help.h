#pragma once

#include "ui/screen.h"

namespace regalia::bounty::adventure {

void open_help(ui::Shell& shell);

}  // namespace regalia::bounty::adventure
