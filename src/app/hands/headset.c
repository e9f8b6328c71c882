// Sticks and grips into the record, and the comfort of the picture.
#include "app/hands/parts.h"

static const float stick_on = 0.6f, stick_off = 0.3f;
static const float blink_seconds = 0.18f, vignette_rate = 10, dark_depth = 0.08f;

static float turn_asked(tine_hands_view *view, const tine_frame *frame) {
    float stick = tine_controls_direction(frame->controls, 0, (tine_directions)TINE_HANDS_LOOK).x;
    if (frame->settings->smooth_turn)
        return stick * tine_hands_style_of(frame)->turn_speed * tine_tick_seconds(frame->world);
    bool was_snapped = view->snapped;
    view->snapped = fabsf(stick) > (was_snapped ? stick_off : stick_on);
    return view->snapped && !was_snapped ? copysignf(frame->settings->snap_angle, stick) : 0;
}

void tine_headset_hands_input(tine_hands_view *view, const tine_frame *frame, tine_input *input) {
    const tine_vr_rig *rig = TINE_GET(frame->world, view->player, tine_vr_rig);
    input->look = (tine_vec2){turn_asked(view, frame), 0};
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        // After a pause or a load, a full hand stays closed until its owner has gripped again.
        bool grips = tine_action_held(frame->controls, 0, tine_hand_action(hand));
        view->kept[hand] = (view->kept[hand] || !view->begun || !frame->tracking.hand_tracked[hand]) && !grips &&
                           tine_held_by(frame->world, view->player, hand).generation;
        input->held |= (uint32_t)(grips || view->kept[hand]) << (TINE_ACTION_GRIP + (int32_t)hand);
    }
    tine_hand stick_hand = frame->settings->left_handed ? TINE_RIGHT_HAND : TINE_LEFT_HAND;
    bool aimed = rig->left_aims || rig->right_aims;
    // A stick that came back during a pause, or out of the tracker's sight, has asked for no teleport.
    if (aimed && (view->interrupted || !view->begun || !frame->tracking.hand_tracked[stick_hand]))
        input->held |= 3u << TINE_ACTION_TELEPORT;
    view->interrupted = false;
    if (!frame->settings->teleport)
        return;
    bool aims = aimed ? hypotf(input->move.x, input->move.y) > stick_off : input->move.y > stick_on;
    input->held |= (uint32_t)aims << (TINE_ACTION_TELEPORT + (int32_t)stick_hand);
    input->move = (tine_vec2){0};
}

static void draw_arc(const tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    tine_teleport_arc arc = tine_vr_arc(frame->world, view->player, view->hands[hand]);
    tine_color color = arc.lands ? style->highlight : style->refusal;
    for (int32_t i = 1; i < arc.point_count; i++)
        tine_draw_line(frame->list, arc.points[i - 1], arc.points[i], 0.012f,
                       tine_color_fade(color, tine_min(0.15f * (float)i, 0.9f)));
    tine_vec3 marker = tine_raised(arc.landing, 0.02f);
    float radius = TINE_GET(frame->world, view->player, tine_mover)->radius;
    tine_draw_ring(frame->list, marker, arc.lands ? radius : radius / 3, 0.025f, color);
    if (arc.lands)
        tine_draw_band(frame->list, marker, 0, radius, tine_color_fade(color, 0), tine_color_fade(color, 0.35f));
}

void tine_headset_hands_draw(tine_hands_view *view, tine_frame *frame) {
    const tine_vr_rig *rig = TINE_GET(frame->world, view->player, tine_vr_rig);
    const tine_mover *mover = TINE_GET(frame->world, view->player, tine_mover);
    frame->play_space = (tine_pose){view->space.origin, tine_quat_from_yaw(view->space.yaw)};
    view->head = tine_pose_within(frame->play_space, frame->tracking.head);
    view->pointed = (tine_entity){0};
    view->interrupted |= !frame->in_control || !view->begun;
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        view->hands[hand] = tine_pose_within(frame->play_space, frame->tracking.hands[hand]);
        view->kept[hand] |= !frame->in_control || !view->begun;
        if (frame->in_control && (hand == TINE_LEFT_HAND ? rig->left_aims : rig->right_aims))
            draw_arc(view, frame, hand);
    }
    bool turning = frame->settings->smooth_turn && rig->space.yaw != rig->last_space.yaw;
    float moving = turning ? 1 : tine_min(tine_vec3_length(mover->velocity) / tine_max(mover->speed, 1), 1);
    frame->vignette = tine_damp(frame->vignette, frame->in_control ? moving : 0, vignette_rate, frame->seconds);
    float depth = tine_vr_head_depth(frame->world, view->player, view->head.position);
    // A menu must stay readable, wherever the head is.
    frame->blackout = frame->in_control ? tine_max(view->blink, tine_smoothstep(0, dark_depth, depth)) : 0;
    tine_count_down(&view->blink, blink_seconds, frame->seconds);
}
