#ifndef TINE_CORE_PANIC_H
#define TINE_CORE_PANIC_H

// If set, a failed assertion on this thread comes here first, and ends the program only if this returns.
extern _Thread_local void (*tine_panic_catcher)(const char *message);

#endif
