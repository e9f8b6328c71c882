#ifndef TINE_TOOL_LAUNCHER_H
#define TINE_TOOL_LAUNCHER_H

#include <tine/error.h>

// Shows the games, and runs those picked. With no display it runs each in turn, which writes screenshots to `shots`
// (NULL for the game's own choice).
bool run_launcher(const char *shots, tine_error *error);

#endif
