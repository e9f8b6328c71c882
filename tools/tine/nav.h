// `tine nav`: bakes a level and walks an agent over it.
#ifndef TINE_TOOL_NAV_H
#define TINE_TOOL_NAV_H

#include <tine/model.h>
#include <tine/navigation.h>

#include "command.h"

extern const tool_command nav_command;

// `tracks` is where the agent went, as pairs of tine_vec3 that each make a line.
bool nav_write_picture(const tine_model *level, const tine_navmesh *navmesh, const tine_buffer *tracks,
                       const char *path, tine_error *error);

#endif
