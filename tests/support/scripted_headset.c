#include "scripted_headset.h"

struct tine_headset {
    tine_window *window;
};

scripted_headset scripted = {
    .frame = {.running = true,
              .focused = true,
              .head_tracked = true,
              .hand_tracked = {true, true},
              .head = {{0, 1.5f, 0}, {0, 0, 0, 1}},
              .hands = {{{-0.2f, 1.1f, -0.3f}, {0, 0, 0, 1}}, {{0.2f, 1.1f, -0.3f}, {0, 0, 0, 1}}},
              .wants_pictures = true}};

static bool is_plugged_in(tine_error *error) {
    return !scripted.unplugged || tine_fail(error, "The scripted headset is unplugged.");
}

tine_headset *tine_headset_open(tine_window *window, tine_error *error) {
    if (!is_plugged_in(error))
        return NULL;
    tine_headset *headset = tine_alloc(sizeof *headset);
    headset->window = window;
    return headset;
}

void tine_headset_close(tine_headset *headset) {
    tine_free(headset);
}

bool tine_headset_begin(tine_headset *headset, tine_headset_frame *frame, tine_error *error) {
    *frame = scripted.frame;
    tine_window_size size = tine_window_pixels(headset->window);
    for (int32_t i = 0; i < TINE_EYES; i++) {
        tine_pose within = {{i ? 0.032f : -0.032f, 0, 0}, {0, 0, 0, 1}};
        frame->eyes[i] = (tine_eye){tine_pose_within(frame->head, within),
                                    i ? -0.9f : -1.2f,
                                    i ? 1.2f : 0.9f,
                                    -1.2f,
                                    1.1f,
                                    .x = i * size.width / 2,
                                    .width = size.width / 2,
                                    .height = size.height};
    }
    return is_plugged_in(error);
}

void tine_headset_end(tine_headset *headset, bool drawn) {
    scripted.pictures += drawn;
    if (drawn && !scripted.unseen)
        tine_window_present(headset->window);
}

void tine_headset_buzz(tine_headset *headset, tine_hand hand, float strength, float seconds) {
    (void)headset;
    scripted.buzzes[hand] += strength > 0 && seconds > 0;
}
