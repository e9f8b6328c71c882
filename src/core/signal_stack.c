#include "core/signal_stack.h"

#include <signal.h>
#include <stddef.h>

void tine_with_signal_stack(void (*work)(void *context), void *context) {
#ifdef __EMSCRIPTEN__
    work(context);
#else
    char spare[1 << 16];
    stack_t earlier;
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, &earlier);
    work(context);
    sigaltstack(&earlier, NULL);
#endif
}
