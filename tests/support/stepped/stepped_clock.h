// The engine's clock, for a program linked with --wrap=tine_clock_seconds: it moves only when told to, so that each
// frame has a chosen number of ticks however long it takes to draw.
#ifndef TESTS_SUPPORT_STEPPED_STEPPED_CLOCK_H
#define TESTS_SUPPORT_STEPPED_STEPPED_CLOCK_H

#include <stdint.h>

void step_clock(int32_t ticks);

#endif
