// Times a tick and both eyes, as the best bot plays in a scripted headset and the driver draws nothing. It is built for
// each game that can be played in one, with GAME defined as its description.
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include <tine/system.h>

#include "support/scripted_headset.h"
#include "timing.h"
#include "xr/mute_driver.h"
#include "xr/stepped_clock.h"

enum { WARM_UP_TICKS = 60 };

extern const tine_game GAME;

static const tine_quat half_turn = {0, 1, 0, 0}; // between a runtime's poses and Tine's

static struct {
    int64_t last_tick;
    double before, thinking;
    tine_buffer samples;
} watch;

static void wear(tine_pose *device, tine_pose pose) {
    if (tine_vec3_length(pose.position) > 0)
        *device = (tine_pose){pose.position, tine_quat_mul(pose.rotation, half_turn)};
}

static void play(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    double start = cpu_seconds();
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_bot_think(tine_best_bot(&GAME), frame->world, inputs);
    *input = inputs[player];
    wear(&scripted.frame.head, input->head);
    wear(&scripted.frame.hands[TINE_LEFT_HAND], input->left_hand);
    wear(&scripted.frame.hands[TINE_RIGHT_HAND], input->right_hand);
    watch.thinking += cpu_seconds() - start;
}

// Accept is on New Game, and then on Start.
static void tap_accept(tine_frame *frame) {
    tine_action_bind(frame->controls, "menu_accept", 0, TINE_VR_RIGHT_PRIMARY);
    scripted_hold(TINE_VR_RIGHT_PRIMARY,
                  !tine_control_held(frame->controls, TINE_VR_RIGHT_PRIMARY) && scripted.pictures % 4 == 0);
}

static void draw_and_time(void *state, tine_frame *frame) {
    mute_driver();
    tine_renderer_set_quality(frame->renderer, TINE_QUALITY_HIGH);
    GAME.view.draw(state, frame);
    step_clock(1);
    double now = cpu_seconds();
    if (frame->showing == TINE_SHOWING_TITLE)
        tap_accept(frame);
    else if (tine_now(frame->world) >= watch.last_tick ||
             TINE_STATE_OF(frame->world, tine_standing)->outcome != TINE_RUNNING)
        raise(SIGTERM);
    else if (tine_now(frame->world) > WARM_UP_TICKS)
        *TINE_PUSH(&watch.samples, double) = (now - watch.before - watch.thinking) * 1e3;
    watch.thinking = 0;
    watch.before = now;
}

static void begin(void *state, tine_frame *frame) {
    scripted_hold(TINE_VR_RIGHT_PRIMARY, false);
    if (GAME.view.begin)
        GAME.view.begin(state, frame);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv) {
    long seconds = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (seconds < 2 || seconds > 3600) {
        printf(
            "Usage: %s-stereo SECONDS\n\nTimes the engine's share of each frame, with one tick and both eyes at high "
            "quality, as the best bot plays seed 1.\n\nExample: xvfb-run -a %s-stereo 120\n",
            GAME.rules->name, GAME.rules->name);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    char cache[TINE_MAX_PATH], home[TINE_MAX_PATH + 32];
    tine_error error = {0};
    TINE_ASSERT(tine_cache_folder(cache, &error) && tine_folder_make(cache, &error), "%s", error.message);
    snprintf(home, sizeof home, "%s/stereo-XXXXXX", cache);
    TINE_ASSERT(mkdtemp(home), "cannot make %s", home);
    setenv("XDG_DATA_HOME", home, 1); // the player's own saves and settings stay out of it

    watch.last_tick = seconds * TINE_DEFAULT_TICK_RATE;
    scripted.frame.head.rotation = half_turn; // so that the runtime's space is the play space
    scripted.unseen = true;
    tine_game timed = GAME;
    timed.view.input = play;
    timed.view.begin = begin;
    timed.view.draw = draw_and_time;
    char *arguments[] = {argv[0], "--vr", "--seed", "1", "--jobs", "1", "--size", "256x128", NULL};
    int status = tine_main(&timed, TINE_LENGTH(arguments) - 1, arguments);
    printf("a tick and both eyes: median %.2f ms, 99th percentile %.2f, worst %.2f, of %d frames\n",
           ranked_in(&watch.samples, 0.5), ranked_in(&watch.samples, 0.99), ranked_in(&watch.samples, 1),
           TINE_ITEM_COUNT(&watch.samples, double));
    tine_buffer_free(&watch.samples);
    nftw(home, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    return status;
}
