// What a program leaves when it crashes (docs/time-travel.md): the command that repeats the crash, and for a person's
// game a replay. Signals belong to the process, so there is one of these in it. In a browser it does nothing.
#ifndef TINE_APP_CRASH_H
#define TINE_APP_CRASH_H

#include "app/commands.h"

// Runs `work` under the handlers, which pass each signal on afterwards.
void tine_crash_guard(const tine_call *call, int argc, char **argv, void (*work)(void *context), void *context);

// Names the bot's or replay's run that this thread is on. `world` is NULL while it is being made.
void tine_crash_name_run(const tine_world *world, uint64_t seed);
void tine_crash_end_run(void);

// A person's game. The replay goes into `folder`.
void tine_crash_keep_in(const char *folder);
void tine_crash_before_tick(const tine_world *world, const tine_input *inputs);
void tine_crash_after_tick(void);
void tine_crash_forget(void); // the world has changed other than by a tick, so the replay begins again

#endif
