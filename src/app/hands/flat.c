// A mouse or a pad: clicks become orders to the puppet, which stand until they are carried out.
#include "app/hands/parts.h"

static const float steepest_gaze = 85 * TINE_DEGREE, arm_length = 0.95f, hand_rate = 25;
static const float taking_seconds = 0.5f, order_seconds = 8;
static const tine_vec3 left_shoulder = {0.36f, -0.36f, -0.15f}; // from the eye

static bool is_full(const tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    return tine_held_by(frame->world, view->player, hand).generation;
}

void tine_flat_hands_input(tine_hands_view *view, const tine_frame *frame, tine_input *input) {
    tine_intent intent = {input->move, tine_vr_space(frame->world, view->player).yaw + view->turn, view->pitch, {{0}}};
    view->turn = 0;
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        tine_hand_order *order = &view->orders[hand];
        view->order_seconds[hand] -= tine_tick_seconds(frame->world);
        if (is_full(view, frame, hand) == (order->kind == TINE_ORDER_TAKE) || view->order_seconds[hand] <= 0)
            *order = (tine_hand_order){0};
        intent.hands[hand] = *order;
    }
    tine_puppet_act(frame->world, view->player, &intent, input);
}

static tine_ray gaze_of(const tine_hands_view *view) {
    return (tine_ray){view->head.position, tine_forward_of(view->head.rotation)};
}

// `aimed` tells whether it is about where the crosshair is, and not just by the feet.
static bool find_spot(const tine_hands_view *view, const tine_frame *frame, tine_hand hand, tine_vec3 *spot,
                      bool *aimed) {
    const tine_hands *hands = TINE_GET(frame->world, view->player, tine_hands);
    tine_ray gaze = gaze_of(view);
    tine_filter filter = {TINE_LAYER_BIT(TINE_LAYER_PLAYER), .skip = {hands->left.held, hands->right.held}};
    tine_contact hit;
    bool near = tine_cast_ray(frame->world, gaze.origin, tine_along(gaze.origin, gaze.direction, hands->pull_range),
                              filter, &hit);
    tine_vec3 point =
        near ? tine_along(hit.point, hit.normal, 0.02f) : tine_raised(gaze.origin, 3 * hands->pull_range + 2);
    bool found = tine_puppet_spot(frame->world, view->player, hand, point, spot);
    *aimed = found && tine_vec3_distance(*spot, point) < 0.6f;
    return found;
}

static void give(tine_hands_view *view, tine_hand hand, tine_hand_order order) {
    view->orders[hand] = order;
    view->order_seconds[hand] = order.kind == TINE_ORDER_TAKE ? taking_seconds : order_seconds;
}

static void click(tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    tine_vec3 spot;
    bool aimed = false;
    if (!is_full(view, frame, hand) && !view->pointed.generation)
        tine_audio_play(frame->audio, tine_ui_theme(frame->ui)->refuse_cue);
    else if (!is_full(view, frame, hand))
        give(view, hand, (tine_hand_order){TINE_ORDER_TAKE, .thing = view->pointed});
    else if (view->orders[hand].kind == TINE_ORDER_SET_DOWN || view->orders[hand].kind == TINE_ORDER_WIND_UP)
        give(view, hand, (tine_hand_order){0}); // second thoughts
    else if (find_spot(view, frame, hand, &spot, &aimed))
        give(view, hand, (tine_hand_order){TINE_ORDER_SET_DOWN, .point = spot});
}

static tine_hand leading_full_hand(const tine_hands_view *view, const tine_frame *frame) {
    bool left =
        frame->settings->left_handed ? is_full(view, frame, TINE_LEFT_HAND) : !is_full(view, frame, TINE_RIGHT_HAND);
    return left ? TINE_LEFT_HAND : TINE_RIGHT_HAND;
}

static void work_throw(tine_hands_view *view, const tine_frame *frame) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    tine_hand hand = leading_full_hand(view, frame);
    bool wound = view->orders[hand].kind == TINE_ORDER_WIND_UP;
    view->wind_up = wound ? tine_min(view->wind_up + frame->seconds / style->wind_up_seconds, 1) : 0;
    if (is_full(view, frame, hand) && (wound || tine_action_pressed(frame->controls, 0, "throw")))
        give(view, hand,
             (tine_hand_order){tine_action_held(frame->controls, 0, "throw") ? TINE_ORDER_WIND_UP : TINE_ORDER_THROW,
                               .speed = tine_lerp(style->least_throw, style->greatest_throw, view->wind_up)});
}

static void draw_aids(const tine_hands_view *view, const tine_frame *frame) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    tine_ray gaze = gaze_of(view);
    tine_vec3 middle = tine_along(gaze.origin, gaze.direction, 0.1f), spot;
    bool on_a_thing = view->pointed.generation, aimed = false;
    tine_draw_sprite(frame->list,
                     &(tine_sprite){on_a_thing ? TINE_SPRITE_RING : TINE_SPRITE_DOT, middle,
                                    on_a_thing ? 0.005f : 0.0022f,
                                    .color = on_a_thing ? style->highlight : tine_color_fade(TINE_WHITE, 0.8f)});
    tine_hand hand = leading_full_hand(view, frame);
    if (view->orders[hand].kind == TINE_ORDER_WIND_UP)
        tine_draw_bar(frame->list, tine_pose_within(view->head, (tine_pose){{0, -0.06f, 1}, TINE_NO_ROTATION}).position,
                      (tine_vec2){0.12f, 0.014f}, view->wind_up, style->highlight);
    else if (!on_a_thing && view->orders[hand].kind == TINE_ORDER_NONE && find_spot(view, frame, hand, &spot, &aimed) &&
             aimed)
        tine_draw_ring(frame->list, tine_raised(spot, 0.01f), 0.1f, 0.012f, tine_color_fade(style->highlight, 0.6f));
}

// The turn that the rules have yet to hear of is shown at once, and the hands go with it.
static void look_round(tine_hands_view *view, const tine_frame *frame) {
    tine_pose head = {tine_vec3_lerp(view->last_head.position, view->next_head.position, frame->blend),
                      tine_quat_blend(view->last_head.rotation, view->next_head.rotation, frame->blend)};
    if (!frame->in_control || !view->begun)
        view->pitch = asinf(tine_clamp(tine_forward_of(view->next_head.rotation).y, -1, 1));
    view->head = tine_space_to_world(view->space, head);
    if (!frame->in_control)
        return;
    tine_vec2 look =
        tine_controls_get_mode(frame->controls).captured ? tine_controls_look(frame->controls, 0) : (tine_vec2){0};
    view->turn -= look.x;
    view->pitch = tine_clamp(view->pitch + look.y, -steepest_gaze, steepest_gaze);
    view->space.yaw = tine_vr_space(frame->world, view->player).yaw + view->turn;
    view->space.origin = tine_vec3_sub(tine_raised(view->head.position, -head.position.y),
                                       tine_quat_rotate(tine_quat_from_yaw(view->space.yaw), tine_flat(head.position)));
    view->head.rotation = tine_quat_from_angles(-view->pitch, view->space.yaw, 0);
}

// A thing that is set down far off floats on, and the hand stays at arm's length.
static void place_hand(tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    const tine_vr_rig *rig = TINE_GET(frame->world, view->player, tine_vr_rig);
    tine_pose local =
        tine_world_to_space(tine_vr_space(frame->world, view->player), tine_vr_hand(frame->world, view->player, hand));
    if (rig->placed) {
        tine_pose last = hand == TINE_LEFT_HAND ? rig->last_left_hand : rig->last_right_hand;
        local = (tine_pose){tine_vec3_lerp(last.position, local.position, frame->blend),
                            tine_quat_blend(last.rotation, local.rotation, frame->blend)};
    }
    tine_vec3 eye = view->next_head.position, *shown = &view->shown_hands[hand];
    tine_vec3 wanted = tine_vec3_add(eye, tine_capped(tine_vec3_sub(local.position, eye), arm_length));
    bool eased = view->begun && frame->in_control && !is_full(view, frame, hand);
    *shown = tine_vec3_lerp(*shown, wanted, eased ? tine_damp(0, 1, hand_rate, frame->seconds) : 1);
    view->hands[hand] = tine_space_to_world(view->space, (tine_pose){*shown, local.rotation});
}

// Without it a glove floats free, at a wide field of view or at arm's length.
static void draw_sleeve(const tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    tine_vec3 mirror = {hand == TINE_LEFT_HAND ? 1 : -1, 1, 1};
    tine_vec3 cuff = tine_transform_point(
        &(tine_transform){view->hands[hand].position, view->hands[hand].rotation, mirror}, style->cuff);
    tine_vec3 arm = tine_vec3_sub(
        tine_transform_point(&(tine_transform){view->head.position, view->head.rotation, mirror}, left_shoulder), cuff);
    tine_instance sleeve =
        tine_instance_of(tine_data_model(frame->data, style->sleeve_model),
                         (tine_transform){cuff, tine_quat_facing(arm), {1, 1, tine_vec3_length(arm)}});
    sleeve.no_shadow = true;
    tine_draw_instance(frame->list, &sleeve);
}

void tine_flat_hands_draw(tine_hands_view *view, tine_frame *frame) {
    tine_controls_mode mode = tine_controls_get_mode(frame->controls);
    bool had_mouse = mode.captured; // the click that closes a menu is no order
    mode.captured = frame->in_control && !tine_ui_has_keys(frame->ui);
    tine_controls_set_mode(frame->controls, mode);
    look_round(view, frame);
    view->pointed = mode.captured ? tine_pointed_at(frame->world, view->player, gaze_of(view)) : (tine_entity){0};
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        place_hand(view, frame, hand);
        draw_sleeve(view, frame, hand);
        if (mode.captured && had_mouse && tine_action_pressed(frame->controls, 0, tine_hand_action(hand)))
            click(view, frame, hand);
        if (!mode.captured && view->orders[hand].kind == TINE_ORDER_WIND_UP)
            give(view, hand, (tine_hand_order){0});
    }
    if (mode.captured && had_mouse) {
        work_throw(view, frame);
        draw_aids(view, frame);
    }
}
