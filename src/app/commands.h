// The commands. Each returns false with an error, which tine_main prints.
#ifndef TINE_APP_COMMANDS_H
#define TINE_APP_COMMANDS_H

#include "app/options.h"

typedef struct tine_call {
    const tine_game *game;
    tine_options options;
    tine_world_def def; // for a new game
    tine_error *error;
    const struct tine_attendant *attendant; // of a sitting (sitting.h); may be NULL
} tine_call;

bool tine_run_play(const tine_call *call);
bool tine_run_tour(const tine_call *call); // play, where there is no display
bool tine_run_sim(const tine_call *call);
bool tine_run_playtest(const tine_call *call);
bool tine_run_replay(const tine_call *call);
bool tine_run_video(const tine_call *call); // replay, with --video
bool tine_run_verify(const tine_call *call);
bool tine_run_describe(const tine_call *call);

// A bar on standard error, which the next bar or tine_clear_progress replaces. Only on a terminal.
void tine_show_progress(double done, double total);
void tine_clear_progress(void);

int64_t tine_tick_limit(const tine_call *call, const tine_world *world);
tine_report tine_report_on(const tine_game *game, const tine_world *world);
// The members of a result line that tell of the world, without the braces round them.
void tine_print_result(const tine_game *game, const tine_world *world, tine_buffer *out);
void tine_print_json_text(const char *text, tine_buffer *out);

#endif
