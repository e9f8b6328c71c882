#include "app/wearer.h"

#include "tine/flat.h"

static const float menu_dimming = 0.45f; // of the scene, so that what is nearer than the panel does not fight with it
static const tine_quat half_turn = {0, 1, 0, 0};

static void report_trouble(const tine_wearer *wearer) {
    tine_log("headset: %s The game can be played on the screen.", wearer->trouble.message);
}

void tine_wearer_connect(tine_wearer *wearer, tine_window *window) {
    wearer->trouble = (tine_error){0};
    wearer->headset = tine_headset_open(window, &wearer->trouble);
    if (wearer->headset)
        wearer->overlay = tine_draw_list_create();
    else
        report_trouble(wearer);
}

void tine_wearer_disconnect(tine_wearer *wearer) {
    tine_headset_close(wearer->headset);
    tine_draw_list_destroy(wearer->overlay);
    *wearer = (tine_wearer){.trouble = wearer->trouble};
}

// From facing its -Z, as runtimes have it, to facing its +Z.
static tine_pose turned(tine_pose pose) {
    return (tine_pose){pose.position, tine_quat_mul(pose.rotation, half_turn)};
}

static tine_pose in_play_space(const tine_wearer *wearer, tine_pose pose) {
    pose = tine_pose_within(tine_pose_inverse(wearer->origin), turned(pose));
    pose.position.y += wearer->lift;
    return pose;
}

void tine_wearer_recenter(tine_wearer *wearer) {
    wearer->centred = false;
}

void tine_wearer_calibrate(tine_wearer *wearer, tine_settings *settings) {
    const tine_field *offset = tine_type_field(&tine_settings_type, "height_offset");
    wearer->seated_lift = TINE_EYE_HEIGHT - wearer->eye_height;
    if (!settings->seated)
        settings->height_offset = tine_clamp(wearer->seated_lift, (float)offset->min, (float)offset->max);
}

static void follow_head(tine_wearer *wearer, const tine_settings *settings, tine_pose head) {
    wearer->eye_height = head.position.y;
    if (!wearer->centred)
        wearer->origin = (tine_pose){tine_flat(head.position), tine_quat_from_yaw(tine_yaw_of(turned(head).rotation))};
    if (!wearer->centred || settings->seated != wearer->was_seated)
        wearer->seated_lift = TINE_EYE_HEIGHT - wearer->eye_height;
    float lift = settings->seated ? wearer->seated_lift : settings->height_offset;
    wearer->menu.placed &= wearer->centred && lift == wearer->lift;
    wearer->lift = lift;
    wearer->centred = true;
    wearer->was_seated = settings->seated;
}

static tine_pose on_the_way(tine_pose from, tine_pose to, float share) {
    return (tine_pose){tine_vec3_lerp(from.position, to.position, share),
                       tine_quat_blend(from.rotation, to.rotation, share)};
}

static void track(tine_wearer *wearer, const tine_settings *settings, tine_tracking *tracking) {
    const tine_headset_frame *now = &wearer->now;
    if (now->head_tracked || now->wants_pictures) {
        // While the runtime only guesses where the head is, the picture must still turn with it.
        tine_pose head = now->head_tracked ? now->head : on_the_way(now->eyes[0].pose, now->eyes[1].pose, 0.5f);
        follow_head(wearer, settings, head);
        tracking->head = in_play_space(wearer, head);
        for (int32_t i = 0; i < TINE_EYES; i++)
            wearer->eyes[i] = tine_pose_within(tine_pose_inverse(turned(head)), turned(now->eyes[i].pose));
    }
    for (int32_t hand = 0; hand < TINE_HANDS; hand++) {
        tracking->hand_tracked[hand] = now->hand_tracked[hand] && wearer->centred;
        if (tracking->hand_tracked[hand])
            tracking->hands[hand] = in_play_space(wearer, now->hands[hand]);
    }
}

static tine_tracking at_rest(void) {
    tine_quat ahead = {0, 0, 0, 1};
    return (tine_tracking){
        true, {{0, TINE_EYE_HEIGHT, 0}, ahead}, .hands = {{{0.25f, 1, 0.1f}, ahead}, {{-0.25f, 1, 0.1f}, ahead}}};
}

void tine_wearer_begin(tine_wearer *wearer, tine_frame *frame) {
    if (wearer->headset && !tine_headset_begin(wearer->headset, &wearer->now, &wearer->trouble)) {
        report_trouble(wearer);
        tine_wearer_disconnect(wearer);
    }
    const tine_headset_frame *now = &wearer->now;
    bool attentive = now->running && now->focused && now->head_tracked;
    wearer->menu.placed &= attentive == wearer->attentive; // the wearer may have come back facing elsewhere
    wearer->attentive = attentive;
    if (now->recentred || !now->running)
        tine_wearer_recenter(wearer);
    if (now->running != frame->tracking.active)
        frame->tracking = now->running ? at_rest() : (tine_tracking){0};
    wearer->earlier = frame->tracking;
    if (now->running)
        track(wearer, frame->settings, &frame->tracking);
}

void tine_wearer_fill_input(const tine_wearer *wearer, const tine_tracking *tracking, float share, tine_input *input) {
    const tine_tracking *earlier = &wearer->earlier;
    input->head = on_the_way(earlier->head, tracking->head, share);
    input->left_hand = on_the_way(earlier->hands[TINE_LEFT_HAND], tracking->hands[TINE_LEFT_HAND], share);
    input->right_hand = on_the_way(earlier->hands[TINE_RIGHT_HAND], tracking->hands[TINE_RIGHT_HAND], share);
}

void tine_wearer_move_controls(tine_wearer *wearer, tine_frame *frame) {
    const tine_headset_frame *now = &wearer->now;
    tine_controls_set_vr(frame->controls, now->style, frame->settings->left_handed);
    tine_device_event events[TINE_VR_CONTROLS];
    int32_t count = 0;
    for (tine_control control = TINE_VR_LEFT_TRIGGER; control < TINE_CONTROL_COUNT; control++) {
        // A controller that has dropped out reports nothing pressed, which is no reason to let go.
        bool lost_grip = (control == TINE_VR_LEFT_GRIP && !now->hand_tracked[TINE_LEFT_HAND]) ||
                         (control == TINE_VR_RIGHT_GRIP && !now->hand_tracked[TINE_RIGHT_HAND]);
        float value = wearer->attentive ? now->controls[control - TINE_VR_LEFT_TRIGGER] : 0;
        if (!(lost_grip && wearer->attentive))
            events[count++] = (tine_device_event){TINE_CONTROL_MOVED, control, .value = value};
    }
    tine_controls_add(frame->controls, (tine_device_events){events, count});
}

void tine_wearer_buzz(tine_wearer *wearer, tine_hand hand, float strength, float seconds) {
    if (seconds > 0 && strength > wearer->buzzes[hand].strength)
        wearer->buzzes[hand] = (struct tine_buzz){strength, seconds};
}

void tine_wearer_paint(tine_wearer *wearer, tine_frame *frame, float seconds) {
    tine_draw_list_clear(wearer->overlay);
    tine_wearer_draw_menu(wearer, frame);
    float dimming = tine_ui_has_keys(frame->ui) ? menu_dimming : 0;
    tine_stereo_view view = {frame->camera,
                             .environment = frame->environment,
                             .seconds = seconds,
                             .vignette = frame->in_control ? frame->vignette * frame->settings->vignette : 0,
                             .blackout = tine_lerp(tine_max(frame->blackout, dimming), 1, tine_ui_faded(frame->ui)),
                             .overlay = wearer->overlay};
    for (int32_t i = 0; i < TINE_EYES; i++) {
        view.eyes[i] = wearer->now.eyes[i];
        view.eyes[i].pose = wearer->eyes[i];
    }
    tine_render_stereo(frame->renderer, frame->list, &view);
}

void tine_wearer_end(tine_wearer *wearer, bool drawn) {
    if (!wearer->headset)
        return;
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        if (wearer->buzzes[hand].strength > 0)
            tine_headset_buzz(wearer->headset, hand, wearer->buzzes[hand].strength, wearer->buzzes[hand].seconds);
        wearer->buzzes[hand] = (struct tine_buzz){0};
    }
    tine_headset_end(wearer->headset, drawn);
}
