// The tools of a development program.
#include "app/live/live.h"

const tine_live_tool *const tine_live_tools[] = {
    &tine_inspector_tool,
    &tine_timeline_tool,
    NULL,
};
