// The inspector (docs/inspector.md), which F1 opens in a development program. A game needs none of this.
#ifndef TINE_INSPECTOR_H
#define TINE_INSPECTOR_H

#include "tine/game.h"

// Its canvas, for tests that read the screen with tine_ui_elements. NULL while it is closed.
const tine_ui *tine_inspector_canvas(const tine_frame *frame);

#endif
