#include "tine/camera.h"

static const float widest_turn = 2.5f * TINE_DEGREE;

void tine_shake_add(tine_shake *shake, float trauma) {
    shake->trauma = tine_clamp(shake->trauma + trauma, 0, 1);
}

void tine_shake_update(tine_shake *shake, float seconds) {
    shake->trauma = tine_max(shake->trauma - seconds, 0);
    shake->seconds = shake->trauma > 0 ? shake->seconds + seconds : 0;
}

// Two waves of unrelated rates: smooth at any frame rate, with no beat to notice.
static float wobble(float seconds, float rate) {
    return 0.6f * sinf(seconds * rate) + 0.4f * sinf(seconds * rate * 1.618f + rate);
}

tine_camera tine_shake_apply(const tine_shake *shake, const tine_camera *camera, float strength) {
    float angle = widest_turn * shake->trauma * shake->trauma * strength;
    tine_quat turn = tine_quat_from_angles(angle * wobble(shake->seconds, 41), angle * wobble(shake->seconds, 34),
                                           angle * wobble(shake->seconds, 27));
    tine_camera shaken = *camera;
    shaken.rotation = tine_quat_mul(camera->rotation, turn);
    return shaken;
}
