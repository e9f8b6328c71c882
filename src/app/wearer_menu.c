// The panel that a headset's menus hang on, and the ray that points at it.
#include "app/wearer.h"

#include "tine/flat.h"

static const tine_vec2 panel_size = {2, 2.0f * TINE_MENU_HEIGHT / TINE_MENU_WIDTH};
static const float panel_distance = 1.6f, panel_drop = 0.12f; // metres from the eyes
static const float idle_ray = 0.5f;                           // metres
static const float notches_a_second = 10;

static tine_hand leading_hand(const tine_frame *frame) {
    return frame->settings->left_handed ? TINE_LEFT_HAND : TINE_RIGHT_HAND;
}

void tine_wearer_aim(tine_wearer *wearer, const tine_frame *frame) {
    tine_wearer_menu *menu = &wearer->menu;
    tine_hand hand = leading_hand(frame);
    tine_control trigger = hand == TINE_LEFT_HAND ? TINE_VR_LEFT_TRIGGER : TINE_VR_RIGHT_TRIGGER;
    int32_t scroll = tine_control_held(frame->controls, TINE_VR_RIGHT_STICK_UP) -
                     tine_control_held(frame->controls, TINE_VR_RIGHT_STICK_DOWN); // mirrored to the leading hand
    menu->ray = (tine_ui_ray){{-TINE_MENU_WIDTH, -TINE_MENU_HEIGHT},
                              tine_control_pressed(frame->controls, trigger),
                              tine_control_held(frame->controls, trigger),
                              (float)scroll * notches_a_second * frame->seconds};
    menu->aims = menu->placed && frame->tracking.hand_tracked[hand];
    if (!menu->aims)
        return;
    tine_pose from = tine_pose_within(tine_pose_inverse(menu->pose), frame->tracking.hands[hand]);
    tine_vec3 way = tine_forward_of(from.rotation);
    bool meets = from.position.z > 0 && way.z < -0.1f;
    tine_vec3 end = tine_along(from.position, way, meets ? -from.position.z / way.z : idle_ray);
    menu->target = tine_pose_within(menu->pose, (tine_pose){.position = end}).position;
    if (meets)
        menu->ray.position = (tine_vec2){(0.5f + end.x / panel_size.x) * TINE_MENU_WIDTH,
                                         (0.5f - end.y / panel_size.y) * TINE_MENU_HEIGHT};
}

void tine_wearer_follow_menu(tine_wearer *wearer, const tine_frame *frame, bool answered) {
    tine_wearer_menu *menu = &wearer->menu;
    bool is_menu = tine_ui_has_keys(frame->ui);
    if (!menu->placed || (is_menu && !menu->was_menu)) {
        float yaw = tine_yaw_of(frame->tracking.head.rotation);
        tine_vec3 ahead = tine_along(frame->tracking.head.position, tine_ahead_of(yaw), panel_distance);
        menu->pose = (tine_pose){tine_raised(ahead, -panel_drop), tine_quat_from_yaw(yaw + TINE_PI)};
    }
    menu->placed = !tine_ui_is_blank(frame->ui);
    menu->was_menu = is_menu;
    if (answered && menu->aims)
        tine_wearer_buzz(wearer, leading_hand(frame), 0.25f, 0.015f);
}

void tine_wearer_draw_menu(tine_wearer *wearer, const tine_frame *frame) {
    const tine_wearer_menu *menu = &wearer->menu;
    float opacity = 1 - tine_ui_faded(frame->ui);
    tine_pose panel = tine_pose_within(frame->play_space, menu->pose);
    tine_ui_draw_panel(frame->ui, frame->renderer, wearer->overlay, panel, panel_size, opacity);
    if (!menu->aims || !menu->placed || !menu->was_menu)
        return;
    tine_vec3 from = tine_pose_within(frame->play_space, frame->tracking.hands[leading_hand(frame)]).position;
    tine_vec3 to = tine_pose_within(frame->play_space, (tine_pose){.position = menu->target}).position;
    tine_color color = tine_color_fade(tine_ui_theme(frame->ui)->focus, opacity * (menu->ray.held ? 1 : 0.6f));
    tine_draw_line(wearer->overlay, from, to, 0.004f, color);
}
