#ifndef TINE_TOOL_VIEW_H
#define TINE_TOOL_VIEW_H

#include "command.h"

extern const tool_command view_command;

#endif
