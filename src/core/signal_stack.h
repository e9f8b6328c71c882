#ifndef TINE_CORE_SIGNAL_STACK_H
#define TINE_CORE_SIGNAL_STACK_H

// Runs `work` with a spare stack for this thread's signal handlers, so that they can run after its own has overflowed.
void tine_with_signal_stack(void (*work)(void *context), void *context);

#endif
