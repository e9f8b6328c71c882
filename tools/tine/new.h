#ifndef TINE_TOOL_NEW_H
#define TINE_TOOL_NEW_H

#include "command.h"

extern const tool_command new_command;

#endif
