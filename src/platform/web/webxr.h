// WebXR as it is, with no rule of ours. The functions are JavaScript: webxr.js.
// Poses are in the space "local-floor", and exist only within the session's own frames.
#ifndef TINE_PLATFORM_WEB_WEBXR_H
#define TINE_PLATFORM_WEB_WEBXR_H

#include "tine/tracking.h"

// The layout "xr-standard". It does not name the last two buttons, which are A and B or X and Y where there are such.
enum { TINE_WEBXR_TRIGGER, TINE_WEBXR_SQUEEZE, TINE_WEBXR_PAD, TINE_WEBXR_STICK, TINE_WEBXR_A, TINE_WEBXR_B };
typedef struct tine_webxr_gamepad {
    tine_vec2 pad, stick; // right and down
    float buttons[TINE_WEBXR_B + 1];
} tine_webxr_gamepad;

typedef struct tine_webxr_view {
    tine_pose pose;
    float projection[4][4];    // by columns
    float x, y, width, height; // in the layer's framebuffer
} tine_webxr_view;

_Static_assert(sizeof(tine_pose) == 7 * sizeof(float), "webxr.js writes these as rows of floats");

// Hands the page a way to begin sessions, whose pictures are `scale` times as wide as the browser recommends. Returns
// the name that their framebuffer will have.
uint32_t tine_webxr_offer(float scale);
void tine_webxr_end(void);

bool tine_webxr_is_running(void);
bool tine_webxr_is_focused(void);
bool tine_webxr_was_reset(void); // true once for each time

// Each is false where there is nothing to tell. Sides count from 0, the left.
bool tine_webxr_locate_head(tine_pose *pose); // nor while its position is only guessed
bool tine_webxr_locate_eye(int32_t side, tine_webxr_view *view);
bool tine_webxr_locate_hand(int32_t side, tine_pose *grip, tine_pose *aim);
bool tine_webxr_has_profile(int32_t side, const char *profile);
// Returns how many buttons it has. What it lacks is left as it was.
int32_t tine_webxr_read_gamepad(int32_t side, tine_webxr_gamepad *gamepad);
void tine_webxr_pulse(int32_t side, float strength, float seconds);

#endif
