// A headset through WebXR. It is open for as long as the page is, and the page's button begins each session.
#include "platform/headset.h"

#include "platform/web/webxr.h"

static const float mobile_scale = 0.8f; // of the recommended width and height, which leaves 64% of the pixels

struct tine_headset {
    uint32_t framebuffer;
};

tine_headset *tine_headset_open(tine_window *window, tine_error *error) {
    (void)window, (void)error;
    tine_headset *headset = tine_alloc(sizeof *headset);
    headset->framebuffer = tine_webxr_offer(tine_graphics_is_mobile() ? mobile_scale : 1);
    return headset;
}

void tine_headset_close(tine_headset *headset) {
    if (headset)
        tine_webxr_end();
    tine_free(headset);
}

static bool locate_eye(const tine_headset *headset, int32_t side, tine_eye *eye) {
    tine_webxr_view view;
    if (!tine_webxr_locate_eye(side, &view) || view.width < 1)
        return false;
    tine_vec2 zoom = {view.projection[0][0], view.projection[1][1]};
    tine_vec2 shift = {view.projection[2][0], view.projection[2][1]};
    *eye = (tine_eye){view.pose,
                      (shift.x - 1) / zoom.x,
                      (shift.x + 1) / zoom.x,
                      (shift.y - 1) / zoom.y,
                      (shift.y + 1) / zoom.y,
                      .framebuffer = headset->framebuffer,
                      .x = (int32_t)view.x,
                      .y = (int32_t)view.y,
                      .width = (int32_t)view.width,
                      .height = (int32_t)view.height};
    return true;
}

static bool locate_eyes(const tine_headset *headset, tine_eye eyes[TINE_EYES]) {
    if (!locate_eye(headset, 0, &eyes[0]))
        return false;
    if (!locate_eye(headset, 1, &eyes[1])) // an emulator may show only one
        eyes[1] = eyes[0];
    // WebXR does not promise the one size that the renderer needs.
    eyes[0].width = eyes[1].width = eyes[0].width < eyes[1].width ? eyes[0].width : eyes[1].width;
    eyes[0].height = eyes[1].height = eyes[0].height < eyes[1].height ? eyes[0].height : eyes[1].height;
    return true;
}

static tine_vr_style style_of(int32_t side) {
    if (tine_webxr_has_profile(side, "valve-index"))
        return TINE_VR_INDEX;
    return tine_webxr_has_profile(side, "generic-trigger-squeeze-touchpad") ? TINE_VR_VIVE : TINE_VR_TOUCH;
}

// A browser hides the buttons that it or the system keeps, such as every menu button. Y pauses in any case; a
// controller that is left without one pauses by a click of its stick, or of its pad's centre.
static void stand_in_for_menu(tine_headset_frame *frame) {
    tine_control spare = frame->style == TINE_VR_VIVE ? TINE_VR_LEFT_PRIMARY : TINE_VR_LEFT_STICK;
    frame->controls[TINE_VR_MENU - TINE_VR_LEFT_TRIGGER] = frame->controls[spare - TINE_VR_LEFT_TRIGGER];
    frame->controls[spare - TINE_VR_LEFT_TRIGGER] = 0;
}

static void read_controller(tine_headset_frame *frame, tine_hand hand) {
    int32_t side = (int32_t)hand;
    tine_pose grip = {0}, aim = {0};
    frame->hand_tracked[hand] = tine_webxr_locate_hand(side, &grip, &aim);
    frame->hands[hand] = (tine_pose){grip.position, aim.rotation};
    tine_webxr_gamepad gamepad = {0};
    int32_t button_count = tine_webxr_read_gamepad(side, &gamepad);
    if (button_count == 0)
        return;
    frame->style = style_of(side);
    const float *buttons = gamepad.buttons;
    bool by_pad = frame->style == TINE_VR_VIVE;
    tine_vec2 lean = by_pad ? gamepad.pad : gamepad.stick;
    tine_controller controller = {frame->style,
                                  {buttons[TINE_WEBXR_TRIGGER], buttons[TINE_WEBXR_SQUEEZE], buttons[TINE_WEBXR_A],
                                   buttons[TINE_WEBXR_B], buttons[by_pad ? TINE_WEBXR_PAD : TINE_WEBXR_STICK]},
                                  {lean.x, -lean.y}};
    tine_headset_set_controller(frame, hand, controller);
    if (hand == TINE_LEFT_HAND && button_count <= TINE_WEBXR_B)
        stand_in_for_menu(frame);
}

bool tine_headset_begin(tine_headset *headset, tine_headset_frame *frame, tine_error *error) {
    (void)error;
    *frame = (tine_headset_frame){.running = tine_webxr_is_running()};
    if (!frame->running)
        return true;
    frame->focused = tine_webxr_is_focused();
    frame->recentred = tine_webxr_was_reset();
    frame->head_tracked = tine_webxr_locate_head(&frame->head);
    frame->wants_pictures = locate_eyes(headset, frame->eyes);
    read_controller(frame, TINE_LEFT_HAND);
    read_controller(frame, TINE_RIGHT_HAND);
    return true;
}

// The browser shows what was drawn as its callback returns.
void tine_headset_end(tine_headset *headset, bool drawn) {
    (void)headset, (void)drawn;
}

void tine_headset_buzz(tine_headset *headset, tine_hand hand, float strength, float seconds) {
    (void)headset;
    tine_webxr_pulse((int32_t)hand, tine_clamp(strength, 0, 1), seconds);
}
