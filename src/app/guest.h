// A tool that takes part in a stage's frames, on a flat screen. Each hook gets `context`.
#ifndef TINE_APP_GUEST_H
#define TINE_APP_GUEST_H

#include "tine/controls.h"

typedef enum tine_frame_part {
    TINE_PART_INPUT,
    TINE_PART_RULES,
    TINE_PART_VIEW,
    TINE_PART_INTERFACE,
    TINE_PART_RENDER,
    TINE_PART_TOOLS,
    TINE_PART_PRESENT, // and waiting for the screen
    TINE_FRAME_PARTS
} tine_frame_part;

typedef struct tine_guest {
    void *context;
    tine_controls *controls; // polled in place of the frame's, to which they relay (view/controls/relay.h)
    void (*turn_to)(void *context, tine_frame_part part);
    void (*before_picture)(void *context); // the list is full and the camera set, and it may change both
    void (*over_picture)(void *context);   // after the game's interface has been drawn
    bool hides_interface;
} tine_guest;

#endif
