// Times a tick and both eyes, as the best bot plays in a scripted headset and the driver draws nothing. It is built for
// each game that can be played in one, with GAME defined as its description.
#include <stdio.h>
#include <string.h>

#include "support/scripted_headset.h"
#include "support/stepped/autoplay.h"
#include "timing.h"

extern const tine_game GAME;

static const tine_quat half_turn = {0, 1, 0, 0}; // between a runtime's poses and Tine's

static tine_buffer samples;

static void place(tine_pose *device, tine_pose pose) {
    if (tine_vec3_length(pose.position) > 0)
        *device = (tine_pose){pose.position, tine_quat_mul(pose.rotation, half_turn)};
}

static void wear(const tine_input *input) {
    place(&scripted.frame.head, input->head);
    place(&scripted.frame.hands[TINE_LEFT_HAND], input->left_hand);
    place(&scripted.frame.hands[TINE_RIGHT_HAND], input->right_hand);
}

static void hold_accept(tine_frame *frame, bool down) {
    tine_action_bind(frame->controls, "menu_accept", 0, TINE_VR_RIGHT_PRIMARY);
    scripted_hold(TINE_VR_RIGHT_PRIMARY, down);
}

static void keep_sample(double seconds) {
    *TINE_PUSH(&samples, double) = seconds * 1e3;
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
    scripted.frame.head.rotation = half_turn; // so that the runtime's space is the play space
    scripted.unseen = true;
    tine_data *data = data_of(&GAME, (const char *const[]){NULL});
    tine_world *world = tine_world_create(&(tine_world_def){GAME.rules, data, .seed = 1});
    int status = autoplay(
        &(autoplay_def){&GAME, world, (int32_t)seconds * TINE_DEFAULT_TICK_RATE, keep_sample, hold_accept, wear});
    printf("a tick and both eyes: median %.2f ms, 99th percentile %.2f, worst %.2f, of %d frames\n",
           ranked_in(&samples, 0.5), ranked_in(&samples, 0.99), ranked_in(&samples, 1),
           TINE_ITEM_COUNT(&samples, double));
    tine_buffer_free(&samples);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return status;
}
