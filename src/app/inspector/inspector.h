// The inside of the inspector (docs/inspector.md).
#ifndef TINE_APP_INSPECTOR_H
#define TINE_APP_INSPECTOR_H

#include "app/inspector/toolkit.h"
#include "app/live/attendant.h"

typedef struct tine_inspector {
    tine_live *live;
    tine_frame *frame;
    tine_guest guest;
    tine_toolkit kit;
} tine_inspector;

#endif
