// Places for things that share an edge or corner of the screen within a frame.
#ifndef TINE_UI_STACK_H
#define TINE_UI_STACK_H

#include "tine/ui.h"

// Below what this frame has put at that anchor, or above it along the bottom.
tine_rect tine_ui_stack(tine_ui *ui, tine_rect within, tine_anchor anchor, tine_vec2 size);

#endif
