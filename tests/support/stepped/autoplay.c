#include "autoplay.h"

#include <SDL3/SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include <tine/save.h>
#include <tine/system.h>

#include "mute_driver.h"
#include "stepped_clock.h"
#include "support/cpu_seconds.h"
#include "support/remove_tree.h"

enum { WARM_UP_FRAMES = 120, MOST_TITLE_FRAMES = 600 };

static struct {
    autoplay_def def;
    int32_t title_frames, frames;
    double before, thinking;
} run;

static void hold_enter(tine_frame *frame, bool down) {
    (void)frame;
    SDL_PushEvent(&(SDL_Event){
        .key = {down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .scancode = SDL_SCANCODE_RETURN, .down = down}});
}

static void think(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    double start = cpu_seconds();
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_bot_think(tine_best_bot(run.def.game), frame->world, inputs);
    *input = inputs[player];
    if (run.def.wear)
        run.def.wear(input);
    run.thinking += cpu_seconds() - start;
}

static void draw(void *state, tine_frame *frame) {
    mute_driver();
    tine_renderer_set_quality(frame->renderer, TINE_QUALITY_HIGH);
    run.def.game->view.draw(state, frame);
    step_clock(1);
    bool at_title = frame->showing == TINE_SHOWING_TITLE;
    if (run.frames == 0)
        run.def.hold_accept(frame, at_title && run.title_frames % 4 == 1);
    if (at_title)
        TINE_ASSERT(run.title_frames++ < MOST_TITLE_FRAMES, "the title screen did not continue the game");
    else if (run.frames++ >= WARM_UP_FRAMES + run.def.frames ||
             TINE_STATE_OF(frame->world, tine_standing)->outcome != TINE_RUNNING)
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    else if (run.frames > WARM_UP_FRAMES)
        run.def.frame_done(cpu_seconds() - run.before - run.thinking);
    run.thinking = 0;
    run.before = cpu_seconds();
}

int autoplay(const autoplay_def *def) {
    run = (__typeof__(run)){.def = *def};
    run.def.hold_accept = def->hold_accept ? def->hold_accept : hold_enter;

    char cache[TINE_MAX_PATH], home[TINE_MAX_PATH + 32], folder[2 * TINE_MAX_PATH], save[3 * TINE_MAX_PATH];
    tine_error error = {0};
    TINE_ASSERT(tine_cache_folder(cache, &error) && tine_folder_make(cache, &error), "%s", error.message);
    snprintf(home, sizeof home, "%s/autoplay-XXXXXX", cache);
    TINE_ASSERT(mkdtemp(home), "cannot make %s", home);
    setenv("XDG_DATA_HOME", home, 1); // the player's own saves and settings stay out of it
    snprintf(folder, sizeof folder, "%s/tine/%s", home, def->game->rules->name);
    snprintf(save, sizeof save, "%s/continue.save", folder);
    TINE_ASSERT(tine_folder_make(folder, &error) && tine_save_write(def->world, save, &error), "%s", error.message);

    tine_game game = *def->game;
    game.view.input = think;
    game.view.draw = draw;
    game.title_tick = 0;
    char *arguments[] = {"autoplay", "play", "--jobs", "1", "--size", "256x144", "--vr", NULL};
    int status = tine_main(&game, TINE_LENGTH(arguments) - (def->wear ? 1 : 2), arguments);
    remove_tree(home);
    return status;
}
