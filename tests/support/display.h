// For C tests that need a real window, with real keys and clicks from xdotool.
#ifndef TESTS_SUPPORT_DISPLAY_H
#define TESTS_SUPPORT_DISPLAY_H

#include "tine/error.h"

// Call first in main. It runs the program again under an X server of its own, and returns only there.
void need_display(int count, char **arguments);
void shell(const char *format, ...) TINE_PRINTF(1); // must succeed

#endif
