// The game that a bot plays behind the title.
#include "app/sitting.h"

static const double catch_up_seconds = 0.008; // of each frame

void tine_sitting_rewind_backdrop(tine_sitting *sitting) {
    tine_world_destroy(sitting->backdrop);
    sitting->backdrop = tine_sitting_new_world(sitting, 1);
    tine_stage_show(sitting->stage, sitting->backdrop, TINE_SHOWING_TITLE);
}

// Plays the backdrop toward the title's tick, unseen, for that long at most.
static void catch_up_backdrop(tine_sitting *sitting, double seconds) {
    const tine_game *game = sitting->call->game;
    double deadline = tine_clock_seconds() + seconds;
    while (tine_now(sitting->backdrop) < game->title_tick && tine_clock_seconds() < deadline &&
           tine_bot_step(tine_best_bot(game), sitting->backdrop, NULL))
        continue;
    tine_stage_show(sitting->stage, sitting->backdrop, TINE_SHOWING_TITLE);
}

void tine_sitting_restart_backdrop(tine_sitting *sitting) {
    tine_sitting_rewind_backdrop(sitting);
    catch_up_backdrop(sitting, INFINITY);
}

static bool step_backdrop(void *bot, tine_world *world) {
    return tine_bot_step(bot, world, NULL);
}

void tine_sitting_run_backdrop(tine_sitting *sitting) {
    const tine_game *game = sitting->call->game;
    if (!tine_is_running(sitting->backdrop))
        tine_sitting_rewind_backdrop(sitting);
    if (tine_now(sitting->backdrop) < game->title_tick)
        catch_up_backdrop(sitting, catch_up_seconds);
    else
        tine_stage_advance(sitting->stage, sitting->backdrop, 1, step_backdrop, (void *)tine_best_bot(game));
}
