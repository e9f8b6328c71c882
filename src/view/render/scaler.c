#include "tine/render.h"

// Each has about seven tenths of the pixels of the one before.
static const float scales[] = {1, 0.84f, 0.7f, 0.6f, 0.5f};
static const float slowest_frame = 1.0f / 42, easy_frame = 1.0f / 57, stall = 0.15f;
static const float judged_seconds = 0.5f, first_wait = 2, longest_wait = 64;

float tine_scaler_update(tine_scaler *scaler, float frame_seconds) {
    // Capped, so that a single stall, as when a shader compiles, is not taken for a slow device.
    scaler->seconds += tine_min(frame_seconds, stall);
    scaler->frames++;
    scaler->slow_frames += frame_seconds > slowest_frame;
    if (scaler->seconds < judged_seconds)
        return scales[scaler->step];

    bool slow = 2 * scaler->slow_frames > scaler->frames;
    bool easy = scaler->seconds < easy_frame * (float)scaler->frames;
    scaler->easy_seconds = easy ? scaler->easy_seconds + scaler->seconds : 0;
    if (slow && scaler->step < TINE_LENGTH(scales) - 1) {
        scaler->step++;
        // A screen that paces the frames hides how much time is spare, so a step up is a try. Each that fails is
        // followed by a longer wait.
        if (scaler->stepped_up)
            scaler->extra_wait = tine_min(2 * scaler->extra_wait + first_wait, longest_wait);
        scaler->stepped_up = false;
    } else if (scaler->step > 0 && scaler->easy_seconds >= first_wait + scaler->extra_wait) {
        scaler->step--;
        scaler->easy_seconds = 0;
        scaler->stepped_up = true;
    }
    scaler->seconds = 0;
    scaler->frames = scaler->slow_frames = 0;
    return scales[scaler->step];
}
