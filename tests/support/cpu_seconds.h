#ifndef TESTS_SUPPORT_CPU_SECONDS_H
#define TESTS_SUPPORT_CPU_SECONDS_H

#include <time.h>

// Of this thread alone, so that other work on the machine does not count.
static inline double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
