#ifndef TINE_TOOL_INSPECT_H
#define TINE_TOOL_INSPECT_H

#include "command.h"

extern const tool_command inspect_command;

#endif
