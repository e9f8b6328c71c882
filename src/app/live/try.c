// A half-made edit must not end the game that it was made in.
#include <setjmp.h>
#include <signal.h>

#include "app/live/live.h"
#include "core/panic.h"

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};

typedef struct attempt {
    sigjmp_buf escape;
    tine_error *error;
} attempt;

static _Thread_local attempt *under_way;

static void catch_panic(const char *message) {
    tine_fail(under_way->error, "%s", message);
    siglongjmp(under_way->escape, -1);
}

// On any other thread the instruction is run again, and ends the program.
static void catch_crash(int number) {
    if (under_way)
        siglongjmp(under_way->escape, number);
    signal(number, SIG_DFL);
}

static bool run(attempt *it, bool (*work)(void *context, tine_error *error), void *context) {
    switch (sigsetjmp(it->escape, 1)) {
    case 0: return work(context, it->error);
    case -1: return false;
    case SIGFPE: return tine_fail(it->error, "the game crashed when it was tried: a whole number was divided by 0");
    default: return tine_fail(it->error, "the game crashed when it was tried: it used a null or bad pointer");
    }
}

bool tine_live_try(bool (*work)(void *context, tine_error *error), void *context, tine_error *error) {
    attempt it = {.error = error}, *outer = under_way;
    void (*outer_catcher)(const char *message) = tine_panic_catcher;
    struct sigaction handlers[TINE_LENGTH(crashes)];
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        sigaction(crashes[i], &(struct sigaction){.sa_handler = catch_crash, .sa_flags = SA_ONSTACK}, &handlers[i]);
    under_way = &it;
    tine_panic_catcher = catch_panic;
    bool ok = run(&it, work, context);
    tine_panic_catcher = outer_catcher;
    under_way = outer;
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        sigaction(crashes[i], &handlers[i], NULL);
    return ok;
}
