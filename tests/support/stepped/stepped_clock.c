#include "stepped_clock.h"

#include "tine/world.h"

static double now;

double stepped_seconds(void) __asm__("__wrap_tine_clock_seconds");

double stepped_seconds(void) {
    return now;
}

void step_clock(int32_t ticks) {
    now += (double)ticks / TINE_DEFAULT_TICK_RATE;
}
