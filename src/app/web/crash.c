// A page has no signals: a trap ends it at once, and the browser's console says where.
#include "app/crash.h"

void tine_crash_guard(const tine_call *call, int argc, char **argv, void (*work)(void *context), void *context) {
    (void)call, (void)argc, (void)argv;
    work(context);
}

void tine_crash_name_run(const tine_world *world, uint64_t seed) {
    (void)world, (void)seed;
}

void tine_crash_end_run(void) {
}

void tine_crash_keep_in(const char *folder) {
    (void)folder;
}

void tine_crash_before_tick(const tine_world *world, const tine_input *inputs) {
    (void)world, (void)inputs;
}

void tine_crash_after_tick(void) {
}

void tine_crash_forget(void) {
}
